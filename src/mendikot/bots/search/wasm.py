"""Compiles the jobs to WebAssembly, and packs the weights for it, into the search's cache.

numba's LLVM IR is taken before anything is optimised for this processor, and llvmlite compiles it for `wasm32`. So no
compiler or linker has to be installed. It reaches into numba's private parts, and so runs only as its own process.
"""

import gc
import gzip
import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from inspect import signature
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir
from numba.core import codegen, config

from mendikot.bots.search import jit
from mendikot.bots.search_cache import wasm_folder
from mendikot.processes import exit_with_parent

_TRIPLE, _FEATURES = "wasm32-unknown-unknown", "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"
# The module's constants begin at address 0, and its stack grows down from here. The buffers come next.
_STACK_TOP = 2**18
_WORD, _LONG, _POINTER = ir.IntType(32), ir.IntType(64), ir.IntType(8).as_pointer()


def _record_modules() -> list[str]:
    """From now on numba optimises and links nothing, and adds the IR of each function to this list."""
    modules, library = list[str](), codegen.CPUCodeLibrary
    add_module = library.add_ir_module

    def record(self: Any, module: Any) -> None:
        modules.append(str(module))
        add_module(self, module)

    library.add_ir_module = record
    for skipped in ("_optimize_functions", "_optimize_final_module", "_verify_declare_only_symbols"):
        setattr(library, skipped, lambda *_: None)
    library._get_module_for_linking = lambda self: binding.parse_assembly("")
    return modules


def _arrays_in(buffers: Any) -> Iterator[Any]:
    if isinstance(buffers, tuple):
        for each in buffers:
            yield from _arrays_in(each)
    else:
        yield buffers


def _array_arguments(builder: Any, address: Any, items: Any, shape: list[Any], like: Any) -> list[Any]:
    """An array as numba passes it: owner, parent, size, item size, data, shape and strides."""
    data = builder.inttoptr(address, _POINTER)
    return [_POINTER(None), _POINTER(None), items, _LONG(like.itemsize), data, *shape, *map(_LONG, like.strides)]


def _placed(builder: Any, buffers: Any, start: Any) -> tuple[list[Any], int]:
    """The arguments for arrays like `buffers`, laid end to end from the address `start`, and the bytes they take."""
    arguments, used = [], 0
    for each in _arrays_in(buffers):
        address = builder.add(start, _WORD(used))
        arguments += _array_arguments(builder, address, _LONG(each.size), [*map(_LONG, each.shape)], each)
        used += each.nbytes + -each.nbytes % 64
    return arguments, used


def _exports() -> Any:
    """A function for each job, which takes the weights' address, and then each array's address and length."""
    from mendikot.bots.search.jobs import JOBS, thread_memory
    from mendikot.bots.search.nn.weights import shipped

    module, networks, memory, used = ir.Module(), shipped("one-pack"), thread_memory(), 0
    for name, job in JOBS.items():
        hints = [each.annotation for each in signature(job.py_func).parameters.values()][2:]
        arrays = [np.zeros(2, hint.__args__[1].__args__[0]) for hint in hints]
        job.compile(types := tuple(map(numba.typeof, (networks, memory, *arrays))))
        export = ir.Function(module, ir.FunctionType(_WORD, [_WORD] * (1 + 2 * len(arrays))), name)
        builder, (weights, *given) = ir.IRBuilder(export.append_basic_block()), export.args
        buffers, used = _placed(builder, memory, _WORD(_STACK_TOP))
        result, error = builder.alloca(_LONG), builder.alloca(_POINTER)
        arguments = [result, error, *_placed(builder, networks, weights)[0], *buffers]
        for like, address, length in zip(arrays, given[::2], given[1::2], strict=True):
            items = builder.zext(length, _LONG)
            arguments += _array_arguments(builder, address, items, [items], like)
        kind = ir.FunctionType(_WORD, [each.type for each in arguments])
        builder.call(ir.Function(module, kind, job.overloads[types].fndesc.llvm_func_name), arguments)
        builder.ret(builder.trunc(builder.load(result), _WORD))
    for name, address in (("stack_top", _STACK_TOP), ("heap_start", _STACK_TOP + used)):
        ir.IRBuilder(ir.Function(module, ir.FunctionType(_WORD, []), name).append_basic_block()).ret(_WORD(address))
    return module


def compile_engine() -> bytes:
    """An object file, which a browser can run as it is."""
    jit.is_for_wasm = True
    modules, exports = _record_modules(), _exports()
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3, codemodel="default")
    names, text = [each.name for each in exports.functions if not each.is_declaration], str(exports)
    for name in names:
        # llvmlite can neither make nor set an attribute that has a value.
        start = text.index("\n", text.index(f'define i32 @"{name}"'))
        text = f'{text[:start]} "wasm-export-name"="{name}"{text[start:]}'
    whole = binding.parse_assembly("")
    for each in [text, *modules]:
        part = binding.parse_assembly(each)
        part.triple = whole.triple = _TRIPLE
        part.data_layout = whole.data_layout = str(machine.target_data)
        whole.link_in(part)
    for each in [*whole.functions, *whole.global_variables]:
        if not each.is_declaration and each.name not in names:
            each.linkage = "internal"
    passes = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def packed_weights(path: Path) -> bytes:
    """Gzipped, for each network: three counts, the scales as float32, the layers as float16 and the rows as int8."""
    from mendikot.bots.search.nn.weights import Networks

    parts = []
    with np.load(path, allow_pickle=False) as stored:
        for name in Networks._fields:
            layers, scales, rows = (stored[f"{name} {part}"] for part in ("layers", "scales", "facts"))
            parts += [struct.pack("<3I", len(layers), *rows.shape), scales.astype("<f4"), layers.astype("<f2"), rows]
    return gzip.compress(b"".join(parts), mtime=0)


def build() -> None:
    """Each file's name has a hash of its bytes, so that a phone fetches only those that a release has changed."""
    files = {"engine.wasm": compile_engine()}
    from mendikot.bots.search.nn.weights import FILES

    files |= {f"{name}.bin": packed_weights(path) for name, path in FILES.items()}
    with TemporaryDirectory(dir=wasm_folder().parent) as temporary:
        (draft := Path(temporary, "draft")).mkdir()
        for name, content in files.items():
            (draft / name.replace(".", f"-{sha256(content).hexdigest()[:8]}.")).write_bytes(content)
        # Another process may have finished first.
        with suppress(OSError):
            draft.rename(wasm_folder())


if __name__ == "__main__":
    exit_with_parent()
    gc.set_threshold(100_000)
    # The native code that numba makes on the way is never run.
    os.environ["NUMBA_OPT"] = "0"
    config.reload_config()
    if not wasm_folder().exists():
        build()
