## The plot of a Richter rating.

plot-title = Richter rating η = { $eta } ± { $margin } ({ $band })
plot-provisional = Richter rating η = { $eta } ± { $margin } ({ $band }, provisional)
plot-lower-bound = Richter rating η > { $eta } (at least { $band })
plot-runs = { $solved } of { $trajectories } trajectories reached the solution by time { $horizon }.
plot-survival = Trajectories still searching (logarithmic scale)
plot-measured = measured
plot-fit = exponential fit
plot-percent = { $number }%
plot-time = Time, in the units of the equations
plot-trace-solved = One trajectory on its way to the solution: the candidates of box { $box }, coloured by digit
plot-trace-unsolved = One trajectory that is still searching: the candidates of box { $box }, coloured by digit
plot-true = true
plot-false = false
