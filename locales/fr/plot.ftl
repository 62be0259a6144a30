## Le graphique d’une cote de Richter.

plot-title = Échelle de Richter : η = { $eta } ± { $margin } ({ $band })
plot-provisional = Échelle de Richter : η = { $eta } ± { $margin } ({ $band }, provisoire)
plot-lower-bound = Échelle de Richter : η > { $eta } (au moins { $band })
plot-runs = Trajectoires arrivées à la solution avant l’instant { $horizon } : { $solved } sur { $trajectories }.
plot-survival = Trajectoires encore en cours (échelle logarithmique)
plot-measured = mesure
plot-fit = loi exponentielle
plot-percent = { $number } %
plot-time = Temps, dans l’unité des équations
plot-trace-solved = Une trajectoire jusqu’à la solution : les candidats du carré { $box }, une couleur par chiffre
plot-trace-unsolved = Une trajectoire qui cherche encore : les candidats du carré { $box }, une couleur par chiffre
plot-true = vrai
plot-false = faux
