// The lesson is plain HTML. This adds its listings, its questions and its slider.

import { bindCosts } from "./costs.js";
import { bindListings } from "./listings.js";
import { bindChoice, bindWinningMove } from "./questions.js";

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

bindListings(find("#language") as HTMLSelectElement);
bindWinningMove(find("#winning-move"));
bindChoice(find("#which-lines"));
bindCosts(find(".costs"));
