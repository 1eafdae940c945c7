/** The English catalogue, which has a file for each part of the product. */

import app from "./app.json" with { type: "json" };
import daily from "./daily.json" with { type: "json" };
import games from "./games.json" with { type: "json" };
import learn from "./learn.json" with { type: "json" };
import reasons from "./reasons.json" with { type: "json" };
import review from "./review.json" with { type: "json" };
import table from "./table.json" with { type: "json" };

export default { ...app, ...daily, ...games, ...learn, ...reasons, ...review, ...table };
