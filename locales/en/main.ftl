## Notation

cell = r{ $row }c{ $column }
list-and = { $items } and { $last }
list-or = { $items } or { $last }
thousands-separator = ,
decimal-separator = .

## Levels and scales

level-beginner = beginner
level-expert = expert
level-master = master
level-extreme = extreme
label-easy = easy
label-medium = medium
label-hard = hard
label-diabolical = diabolical
band-easy = easy
band-medium = medium
band-hard = hard
band-ultra-hard = ultra-hard
