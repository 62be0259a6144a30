## Notation

cell = L{ $row }C{ $column }
list-and = { $items } et { $last }
list-or = { $items } ou { $last }
thousands-separator = { "\u00A0" }
decimal-separator = ,

## Levels and scales

level-beginner = débutant
level-expert = expert
level-master = maître
level-extreme = extrême
label-easy = facile
label-medium = moyen
label-hard = difficile
label-diabolical = diabolique
band-easy = facile
band-medium = moyen
band-hard = difficile
band-ultra-hard = ultra-difficile
