"""Finished deals and their reviews, each player's past games and devices, and the daily deal."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "deals",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "reviews",
        sa.Column("deal", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("decisions", sa.Integer, nullable=False),
        sa.Column("accuracy", sa.Double),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.add_column("sittings", sa.Column("read_to", sa.BigInteger, nullable=False, server_default="-1"))
    op.add_column("sittings", sa.Column("bookmark", sa.Text))
    op.create_table(
        "devices",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
    )
    op.create_index("devices_by_player", "devices", ["player"])
    op.create_table(
        "links",
        sa.Column("token", sa.Text, primary_key=True),
        sa.Column("browser", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("lessons", sa.Text, nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("last_deal", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("record", sa.Text),
    )
    op.create_index("matches_by_time", "matches", ["player", "at"])
    op.create_table(
        "played",
        sa.Column("deal", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("match_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("method", sa.Text, nullable=False),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
        sa.Column("tens", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("helped", sa.Text, nullable=False),
        sa.Column("is_own", sa.Boolean, nullable=False),
    )
    op.create_index("played_by_match", "played", ["player", "match_id", "number"])
    op.create_index("played_by_time", "played", ["player", "at"])
    op.create_table(
        "secrets",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seed", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("expert_deal", sa.Text),
        sa.Column("expert_points", sa.Integer),
        sa.Column("expert_tens", sa.Integer),
    )
    op.create_table(
        "daily_tries",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("is_finished", sa.Boolean, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("points", sa.Integer),
        sa.Column("tens", sa.Integer),
    )
    op.create_index("daily_tries_by_day", "daily_tries", ["day", "is_finished"])
