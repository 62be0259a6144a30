## Grids and steps

source-standard-input = Entrée standard
source-argument = Grille saisie
title-page = { $source }, page { $page }
title-puzzle = { $source }, grille { $index }
title-generated = Nouvelle grille { $index } (graine { $seed })
heading-puzzle = Grille
heading-solution = Solution
heading-reached = Grille obtenue
heading-step = Étape { $number } : { $name }
heading-singles = Étapes { $first } à { $last } : un chiffre à la fois
heading-hint = Indice
heading-hint-named = Indice : { $name }
key-given = chiffre de départ
key-found = Les chiffres trouvés sont de cette couleur.
key-entry = votre chiffre
key-doubtful = incertain
key-wrong = en cause
key-differs = varie selon la solution
key-focus = Les cases marquées _ sont celles à regarder.
key-diagram = Dans les schémas, [ ] est un chiffre à écrire, ( ) sert au raisonnement et _ indique où regarder. Les lignes (L) se comptent depuis le haut, les colonnes (C) depuis la gauche et les carrés dans le sens de la lecture.
key-candidates = Quand les candidats sont affichés, < > est un chiffre déjà placé, 57-2 une case qui perd son 2, et une lettre après ( ) sa couleur.
key-drawn = Dans les schémas, un grand cercle est un chiffre à écrire, et les cases teintées sont celles à regarder.
key-drawn-candidates = Les candidats entourés servent au raisonnement, et un candidat barré est éliminé.
key-drawn-off = Un candidat souligné est supposé faux.
key-drawn-arrows = Une flèche pleine relie deux candidats dont l’un au moins est vrai ; une flèche en pointillé, deux candidats qui ne peuvent pas être vrais ensemble.
key-drawn-colours = Dans un coloriage, la couleur A est entourée de vert et la couleur B soulignée de violet ; C est bleue et D orange.
singles-folded = { $count ->
        [one] Étape { $first }, un chiffre direct : { $digits }.
       *[other] Étapes { $first } à { $last }, un chiffre à la fois : { $digits }.
    }
overview-cells = { $count ->
        [one] Une case peut être trouvée dès maintenant : { $cells }.
       *[other] { $count } cases peuvent être trouvées dès maintenant.
    }
overview-none = Aucune case ne se trouve d’un coup d’œil : il faut d’abord éliminer des candidats.
reading-corrected = { $cell } ressemblait à { $seen ->
        [0] une case vide
       *[other] un { $seen }
    }, mais les règles imposent { $taken ->
        [0] une case vide
       *[other] un { $taken }
    }. Pour rétablir : { $flag }
reading-corrected-symbol = { $cell } ressemblait à « { $seen } », mais les règles imposent « { $taken } ». Pour rétablir : { $flag }
reading-doubtful = { $count ->
        [one] La lecture de { $cells } est incertaine : comparez cette case à l’image.
       *[other] La lecture de { $cells } est incertaine : comparez ces cases à l’image.
    }
reading-overrule = Pour corriger une case, ajoutez { $flag }, où N est son chiffre, ou 0 si elle est vide.
reading-overrule-symbols = Un symbole s’y donne par son rang dans { $symbols }, à partir de 1.
heading-marks = Candidats notés
reading-unsure-marks = { $count ->
        [one] Les candidats notés en { $cells } sont peu lisibles.
       *[other] Les candidats notés dans { $count } cases sont peu lisibles : { $cells }.
    } Aucun chiffre qui pourrait y figurer n’est écarté.
reading-corrected-sum = La somme de la cage en { $cell } ressemblait à { $seen }, mais les règles imposent { $taken }. Pour garder { $seen }, ajoutez { $flag }.
reading-parted = Le trait entre { $cells } était peu net : les règles en imposent un.
reading-joined = Le trait entre { $cells } était peu net : les règles imposent qu’il n’y en ait pas.
reading-doubtful-edge = Le trait entre { $cells } est incertain : comparez-le à l’image.
reading-doubtful-sums = { $count ->
        [one] La somme de la cage en { $cells } est incertaine : comparez-la à l’image.
       *[other] Les sommes des cages en { $cells } sont incertaines : comparez-les à l’image.
    }
reading-overrule-sum = Pour corriger une somme, ajoutez { $flag }.
reading-marked = { $count ->
        [one] Des candidats sont notés en { $cells }.
       *[other] Des candidats sont notés dans { $count } cases : { $cells }.
    }
walkthrough-title = Sudoku, pas à pas
book-puzzle = N° { $index } · { $label }
book-answer = Solution du n° { $index }
book-unsettled = N° { $index } · pas de solution unique
book-title = Sudoku
book-answers = { $title } : solutions
book-name = Nom :
book-range = { $first } à { $last }
book-rule-boxes = Complétez la grille : chaque ligne, chaque colonne et chaque bloc contient une seule fois les chiffres { $digits }.
book-rule-regions = Complétez la grille : chaque ligne, chaque colonne et chaque région contient une seule fois les chiffres { $digits }.
book-rule-samurai = Cela vaut pour chacune des cinq grilles, qui partagent leurs carrés de coin.
book-rule-diagonal = Chacune des deux grandes diagonales contient aussi chaque chiffre une seule fois.
book-rule-windoku = Chaque fenêtre grisée contient aussi chaque chiffre une seule fois.
book-rule-killer = Dans une cage en pointillé, les chiffres sont tous différents et leur somme est le nombre indiqué.
book-too-long = Un PDF contient au plus { $most } grilles. Découpez la liste, ou écrivez-la en texte.
book-needs-pdf = --title et --answers servent à faire un livret : ajoutez -o FICHIER.pdf.
book-bad-answers = --answers attend back, none ou un fichier PDF autre que le livret, et non « { $path } ».

## Progress and closing words

progress = { $number } { $count ->
        [one] grille
       *[other] grilles
    }
progress-calls = { $number } appels
summary = { $number } en tout : { $parts }.
summary-unique = { $number } à solution unique
summary-solved = { $number } { $count ->
        [one] résolue
       *[other] résolues
    }
summary-multiple = { $number } à plusieurs solutions
summary-unsolvable = { $number } sans solution
summary-error = { $number } { $count ->
        [one] erreur
       *[other] erreurs
    }
warning = { $source } : { $message }
warning-multiple = La grille a plusieurs solutions.
warning-unsolvable = La grille n’a pas de solution.
interrupted = Interrompu.

## Files

input-not-found = Ce fichier ou ce dossier n’existe pas.
input-empty-folder = Ce dossier ne contient aucun fichier.
input-dangling-link = Ce lien ne mène à rien.
input-special-file = C’est un tube ou un périphérique, qui n’est lu que si on le nomme.
input-unreadable = Lecture impossible : { $cause }.
input-too-large = Une image ou un PDF peut peser { $megabytes } Mo au plus.
internal-error = Un bogue de sudokulens a interrompu le traitement de cette entrée. Merci de le signaler en la joignant.
output-written = Fichier écrit : { $path }
output-cannot-hold = Ce type de fichier ne peut pas contenir les règles de cette grille, qui en est donc absente. Écrivez un fichier .json.
output-try-csv = Ce fichier contient chaque grille sur neuf lignes. Pour un tableau à une ligne par grille, ajoutez --format csv.
output-nothing = { $path } n’a pas été écrit, faute de résultat à y mettre.
output-is-input = { $path } est une entrée, et ne sera jamais écrasé. Choisissez un autre nom.
output-failed = Impossible d’écrire { $path } : { $cause }.
output-unknown-kind = { $path } : l’extension indique quoi écrire, et « { $command } » sait écrire { $known }.
output-needs-richter = Avec « rate », -o trace le graphique de la note de Richter : ajoutez --richter.
print-failed = Impossible d’écrire les résultats : { $cause }.
io-not-found = son dossier n’existe pas
io-denied = l’accès est refusé
io-full = le disque est plein
io-is-folder = c’est un dossier
no-server = Cette version n’a pas de serveur web. Compilez-la avec la fonctionnalité « server ».

## Usage

usage-see-help = Pour obtenir de l’aide : sudokulens --help
usage-other-command = { $word } n’est pas une option de « { $command } », mais de { $others }.
usage-needs-value = { $word } attend une valeur.
usage-takes-no-value = { $word } ne prend pas de valeur.
usage-unexpected = « { $command } » n’accepte pas « { $word } ».
usage-needs-input = « { $command } » attend une entrée : une image, un PDF, un fichier texte, un dossier, une grille saisie sur place, ou - pour l’entrée standard.

## Help

help-about = Photographiez un sudoku pour le faire résoudre, expliquer, vérifier et évaluer.
help-usage = sudokulens [COMMANDE] [OPTIONS] ENTRÉE...
help-after = Sans commande, l’entrée est résolue. « sudokulens COMMANDE --help » donne les options d’une commande. Le code de sortie vaut 0 si tout va bien ; 1 pour une grille sans solution, à plusieurs solutions quand il en faut une seule, ou avec une erreur trouvée par « check » ; et 2 pour un mauvais usage ou une entrée illisible.
help-heading-name = Nom
help-heading-examples = Exemples :
help-heading-usage = Utilisation :
help-heading-commands = Commandes{ "\u00A0" }
help-heading-arguments = Arguments{ "\u00A0" }
help-heading-options = Options{ "\u00A0" }
help-solve = Résoudre une grille
help-read = Montrer la grille telle qu’elle a été lue, sans la résoudre
help-count = Compter les solutions d’une grille
help-explain = Expliquer chaque étape, de la position jusqu’à la fin
help-hint = Enseigner la prochaine étape
help-check = Trouver les erreurs du joueur, sans dévoiler la solution
help-rate = Évaluer la difficulté d’une grille
help-generate = Créer de nouvelles grilles
help-serve = Lancer l’application web et l’API HTTP
help-completions = Afficher le script de complétion d’un shell
help-manual = Afficher la page de manuel
examples-all =
    sudokulens photo.jpg                    Résoudre la grille d’une photo
    sudokulens photo.jpg -o solution.jpg    Écrire la solution sur la photo
    sudokulens check photo.jpg              Trouver mes erreurs
    sudokulens hint photo.jpg               M’apprendre la prochaine étape
    sudokulens generate -n 8 -o livre.pdf   Imprimer de nouvelles grilles
    sudokulens serve                        Ouvrir l’application web
examples-solve =
    sudokulens solve photo.jpg -o solution.jpg
    sudokulens solve photo.jpg --set L3C4=7
    sudokulens solve --format line grilles.txt
    sudokulens solve --method backtrack grille.txt
examples-read =
    sudokulens read photo.jpg
    sudokulens read photo.jpg -o grille.sdk
examples-count = sudokulens count --limit 1000 grille.txt
examples-explain =
    sudokulens explain photo.jpg -o etapes.html
    sudokulens explain --techniques intersection,naked-pair grille.txt
examples-hint =
    sudokulens hint --reveal 1 photo.jpg
    sudokulens hint --all --level master grille.txt
examples-check = sudokulens check photo.jpg -o erreurs.jpg
examples-rate =
    sudokulens rate photo.jpg
    sudokulens rate --richter grille.txt -o courbe.svg
examples-generate =
    sudokulens generate --needs x-wing
    sudokulens generate --level beginner
    sudokulens generate --rules killer --difficulty medium
    sudokulens generate --size 6 --difficulty easy
    sudokulens generate -n 12 --difficulty medium --symmetry -o livre.pdf
examples-serve =
    sudokulens serve
    sudokulens serve --host 0.0.0.0
examples-completions = sudokulens completions bash > ~/.local/share/bash-completion/completions/sudokulens
examples-manual = sudokulens manual | man -l -
value-input = ENTRÉE
value-method = MÉTHODE
value-level = NIVEAU
value-label = DIFFICULTÉ
value-kind = TYPE
value-seconds = SECONDES
value-file = FICHIER
value-size = FORMAT
value-dir = DOSSIER
value-address = ADRESSE
value-when = QUAND
flag-input = Une image, un PDF, un fichier texte, un classeur, un dossier qui en contient, une grille saisie sur place, ou - pour l’entrée standard
flag-shell = { $choices }
flag-help = Afficher cette aide
flag-version = Afficher la version
flag-method = fast (par défaut), ou backtrack : le retour sur trace vu en classe, avec ses compteurs
flag-trace = Chercher par retour arrière, en affichant chaque chiffre essayé et la raison de son rejet
flag-events = Le nombre d’essais, d’écritures et d’effacements d’une trace (20 000 au plus, et par défaut)
flag-events-from = Le nombre de ceux à passer d’abord
flag-first = S’arrêter à la première solution, sans vérifier qu’elle est unique
flag-require-unique = Refuser une grille qui a plusieurs solutions
flag-limit = Ne pas compter au-delà (1000000 par défaut)
flag-list = Afficher aussi les solutions
flag-level = Employer les techniques jusqu’à ce niveau, ou créer des grilles à leur mesure : { $choices }
flag-techniques = Employer ces techniques, ou créer des grilles à leur mesure : { $choices }
flag-no-uniqueness = Écarter les techniques qui supposent la solution unique
flag-reveal = 1 dit où regarder, 2 ajoute la technique, 3 (par défaut) donne tout
flag-all = Lister toutes les étapes que trouvent les techniques, et pas seulement la plus facile
flag-to-digit = Donner le moins d’étapes possible jusqu’à un chiffre ; le format grid le fait sauf si tous les candidats sont notés
flag-shortest = Anticiper, pour faire le moins possible d’étapes difficiles
flag-compact = Résumer en une ligne chaque suite de chiffres directs
flag-notation = Ajouter la notation Eureka aux chaînes et aux wings
flag-marks = Le sens des annotations : { $choices } (auto pour une image, candidates pour un texte)
flag-title = Le titre d’un livret PDF
flag-answers = Où vont les solutions d’un livret PDF : à la fin (back, par défaut), nulle part (none) ou dans leur propre fichier
flag-richter = Ajouter la note de Richter, ce qui prend jusqu’à 30 secondes
flag-number = Le nombre de grilles à créer (1 par défaut)
flag-difficulty = { $choices } ; s’il y en a plusieurs, « generate » répartit ses grilles dans cet ordre
flag-needs = La technique la plus difficile que chaque grille doit demander, comme x-wing (la liste est dans « explain --help »)
flag-symmetry = La symétrie des chiffres de départ : { $choices } (rotational si rien n’est précisé)
flag-seed = La même graine donne le même résultat
flag-time-limit = Abandonner une grille après cette durée ; pour « generate », toute la demande
flag-output = Écrire aussi un fichier, dont l’extension donne le type
flag-paper = Le papier d’un PDF : a4 (par défaut) ou letter
flag-per-page = Le nombre de grilles par page d’un PDF (4 par défaut)
flag-debug-dir = Enregistrer dans ce dossier une image de chaque étape de la lecture
flag-host = L’adresse d’écoute (127.0.0.1 par défaut) ; 0.0.0.0 donne l’accès à un téléphone du même réseau
flag-port = Le port (8981 par défaut) ; 0 en choisit un de libre
flag-set = Corriger une case de l’entrée ; =0 la vide, et =given:7 ou =entry:7 précise si c’est un chiffre de départ ou le vôtre
flag-corners = Les quatre coins de la grille dans une image, en pixels, si elle n’est pas trouvée
flag-puzzle = Ne prendre que cette grille de chaque entrée, en comptant à partir de 1
flag-format = grid (par défaut), line, json ou csv
flag-lang = { $choices } (par défaut : la langue du système)
flag-jobs = Le nombre de fils d’exécution (un par cœur par défaut)
flag-color = auto (par défaut), always ou never

## Autres programmes

flag-from = Le seul format dans lequel lire un texte : { $choices }
flag-links = Donner aussi des liens qui ouvrent la position sur d’autres sites
links-none = Aucun autre site n’accepte les règles de cette grille : il n’y a donc pas de lien.
