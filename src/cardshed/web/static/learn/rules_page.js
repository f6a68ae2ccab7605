import { part } from "../lib/dom.js";
import { illustrate } from "./illustrate.js";

illustrate(part(document, ".rulebook"));
