// First cut of the surface that stdlib models and modelled programs use.
export interface Process {
  readonly todo?: never;
}
