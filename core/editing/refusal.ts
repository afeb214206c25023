/** A tool cannot do what was asked without harm. The message tells the user why. */
export class Refusal extends Error {}
