## Every screen

web-back = Retour
web-new = Nouveau
web-cancel = Annuler
web-dismiss = Fermer le message
web-previous = Précédent
web-next = Suivant
web-page = Page
web-page-range = { $first } à { $last } sur { $count }
web-size = Taille
web-kind-classic = classique
web-kind-killer = killer
web-kind-jigsaw = irrégulier
web-kind-diagonal = diagonal
web-kind-windoku = windoku
web-kind-samurai = samouraï
web-theme-light = Thème clair
web-theme-dark = Thème sombre
web-clues = { $count ->
    [one] { $count } chiffre de départ
   *[other] { $count } chiffres de départ
}
web-cells-left = { $count ->
    [0] Grille remplie
    [one] Encore { $count } case
   *[other] Encore { $count } cases
}
web-doubts-warning = { $count ->
    [one] Une case est peut-être mal lue : ce qui s’affiche peut être faux.
   *[other] { $count } cases sont peut-être mal lues : ce qui s’affiche peut être faux.
}
web-doubts-review = Revoir

## Waiting, and what can go wrong

web-working-read = Lecture de la grille…
web-working-solve = Calcul de la solution…
web-working-check = Vérification de vos chiffres…
web-working-hint = Recherche de la prochaine étape…
web-working-explain = Recherche de toutes les étapes…
web-working-rate = Évaluation de la grille…
web-working-richter = Mesure de la magnitude…
web-working-generate = Création de votre grille…
web-working-lesson = Préparation de la position…
web-error-offline = sudokulens ne répond pas. Vérifiez que vous êtes connecté au réseau et qu’il est toujours lancé, puis réessayez.
web-error-unexpected = Un problème est survenu de notre côté. Veuillez réessayer.
web-error-camera = L’appareil photo n’est pas disponible. Choisissez plutôt une photo.
web-error-camera-choose = Choisir une photo
web-error-saving = Votre partie n’a pas pu être enregistrée : le stockage du navigateur est plein ou bloqué. Vous pouvez continuer, et l’exporter depuis vos parties.
web-error-import-storage = Rien n’a été importé : le stockage du navigateur est plein ou bloqué.
web-error-import-newer = Ces parties viennent d’une version plus récente de sudokulens. Faites la mise à jour pour les ouvrir.
web-error-undisplayable = Ce navigateur ne sait pas afficher ce type de fichier : impossible d’y placer les coins à la main.
web-error-link-damaged = Ce lien est incomplet ou abîmé. Demandez qu’on vous le renvoie.
web-error-link-newer = Ce lien vient d’une version plus récente de sudokulens. Faites la mise à jour pour l’ouvrir.

## Start

web-headline = Un sudoku vous résiste ?
web-lead = Prenez-le en photo pour avoir un indice, trouver votre erreur ou voir la solution. Rien n’est dévoilé d’avance.
web-take-photo = Prendre une photo
web-choose-file = Choisir un fichier
web-drop-or-paste = Vous pouvez aussi déposer ou coller une image, un PDF ou du texte.
web-drop-here = Déposez ici
web-try-sample = Essayer l’exemple
web-type-grid = Saisir une grille
web-continue = Reprendre une partie
web-privacy-local = Vos photos ne quittent jamais cet appareil.
web-privacy-server = Les photos ne vont qu’à l’ordinateur où tourne sudokulens, qui ne les conserve pas.
web-paste-title = Coller une grille
web-paste-label = Collez les chiffres à la suite ou ligne par ligne, un lien ou une image. Mettez un 0 ou un point pour une case vide.
web-paste-open = Ouvrir cette grille
web-choose-title = Quelle grille ?
web-choose-lead = Il y a { $count } grilles. Choisissez la vôtre.
web-choose-number = Grille { $number }

## Saved games

web-games-title = Vos parties
web-games-all = Toutes vos parties
web-games-count = { $count ->
    [0] Aucune partie n’est encore enregistrée sur cet appareil.
    [one] Une partie est enregistrée sur cet appareil.
   *[other] { $count } parties sont enregistrées sur cet appareil.
}
web-games-advice = Les parties restent dans ce navigateur, qui peut les effacer : Safari le fait après sept jours sans visite. Exportez-les pour les mettre à l’abri ou les emporter sur un autre appareil.
web-games-export = Exporter
web-games-import = Importer
web-games-file = parties-sudokulens.json
web-games-import-added = { $count ->
    [0] Aucune partie n’a été ajoutée.
    [one] Une partie a été ajoutée.
   *[other] { $count } parties ont été ajoutées.
}
web-games-import-known = { $count ->
    [one] Une partie était déjà là.
   *[other] { $count } parties étaient déjà là.
}
web-games-import-damaged = { $count ->
    [one] Une partie abîmée a été laissée de côté.
   *[other] { $count } parties abîmées ont été laissées de côté.
}
web-games-delete = Supprimer
web-games-delete-one = Supprimer : { $game }
web-games-delete-question = Supprimer cette partie, avec ses chiffres, ses notes et sa photo ? C’est définitif.

## Corners

web-corners-title = Placer les coins
web-corners-lead = Faites glisser chaque anneau sur un coin de la grille.
web-corners-read = Lire cette grille
web-corners-retake = Autre photo
web-corner-top-left = Coin en haut à gauche : déplacez-le avec les flèches
web-corner-top-right = Coin en haut à droite : déplacez-le avec les flèches
web-corner-bottom-right = Coin en bas à droite : déplacez-le avec les flèches
web-corner-bottom-left = Coin en bas à gauche : déplacez-le avec les flèches

## The board, as a screen reader says it

web-board = Grille de sudoku
web-zoom-in = Agrandir la grille
web-zoom-out = Voir toute la grille
web-cell = Ligne { $row }, colonne { $column } : { $content }
web-cell-empty = vide
web-cell-given = { $digit }, chiffre de départ
web-cell-entry = { $digit }, votre chiffre
web-cell-found = { $digit }, trouvé
web-cell-trial = essai du { $digit }
web-cell-marks = notes { $marks }
web-cell-replaces = à la place de votre { $digit }
web-cell-region = région { $digit }
web-cell-cage = { $sum ->
    [0] cage { $number }
   *[other] cage { $number }, somme { $sum }
}
web-flag-doubt = lecture incertaine
web-flag-unsure = notes peut-être mal lues
web-flag-unconfirmed = peut-être faux
web-flag-wrong = faux
web-flag-clash = en conflit avec un autre chiffre de départ
web-flag-suspect = bloque peut-être la grille
web-flag-differs = varie selon la solution
web-flag-struck = le bon chiffre manque dans les notes

## Keypad

web-keypad = Pavé de saisie
web-undo = Annuler
web-redo = Rétablir
web-erase = Effacer
web-notes = Notes
web-reveal = Révéler
web-handwritten = Manuscrit
web-select-first = Choisissez d’abord une case.
web-cell-is-clue = C’est un chiffre de départ.
web-cage = Sommes
web-cage-choose = Choisissez une case d’une cage pour voir comment obtenir sa somme.
web-cage-sum = { $count ->
    [one] { $sum } en une case :
   *[other] { $sum } en { $count } cases :
}
web-cage-none = aucune combinaison ne contient les chiffres de cette cage.
web-revealed = Cette case contient un { $digit }.

## Review

web-review-title = Votre grille
web-review-title-typed = Saisie
web-your-photo = Votre photo
web-magnified = Votre photo, agrandie autour de la case choisie
web-review-doubts = { $count ->
    [one] Une case à confirmer.
   *[other] { $count } cases à confirmer.
}
web-review-doubts-where = Repérez les points d’interrogation et comparez avec votre grille.
web-review-seen = On dirait un { $seen }, mais il ne convient pas.
web-review-outside = Cette case est hors de l’image. Saisissez son chiffre, si elle en a un.
web-review-covered = Quelque chose cache cette case. Saisissez son chiffre, si elle en a un.
web-review-unsure-notes = Ces notes étaient difficiles à lire. Activez « Notes » pour les corriger.
web-review-confirm-notes = Elles sont justes
web-review-other-kind = Ces chiffres laissent plusieurs solutions, mais une seule avec d’autres règles. Votre grille les a-t-elle ?
web-review-take-kind = Oui : { $kind }
web-review-question-cage = Cette cage est-elle juste, avec sa somme de { $sum } ?
web-review-question-lines = Les traits autour de cette case sont-ils justes ?
web-review-confirm-rule = Oui, c’est juste
web-review-correct-rule = Corriger
web-review-several = { $marked ->
    [true] Il reste plusieurs solutions, qui diffèrent dans les cases marquées. Manque-t-il un chiffre ?
   *[false] Pour l’instant, il reste plusieurs solutions.
}
web-review-unread-rules = L’image montre des règles qui n’ont pas été lues. S’il s’agit de cages, de régions, de diagonales ou de fenêtres, ajoutez-les dans « Type de grille ».
web-review-question = { $digit ->
    [empty] Celle-ci est-elle vide ? Sinon, saisissez son chiffre.
   *[other] Est-ce un { $digit } ? Sinon, saisissez le bon chiffre.
}
web-review-confirm = { $digit ->
    [empty] Oui, elle est vide
   *[other] Oui, c’est un { $digit }
}
web-review-next-doubt = Case suivante
web-review-skip = Continuer sans confirmer
web-review-sound = { $clues }, une seule solution.
web-review-compare = Choisissez une case pour la corriger.
web-review-misread = Comparez avec la grille d’origine.
web-review-type = Saisissez les chiffres imprimés, ligne par ligne. « Effacer » saute une case vide.
web-review-accept = C’est bien ça
web-review-play = Commencer
web-review-others = Choisir une autre grille

## Rules

web-rules-title = Type de grille
web-rules-part = Partie à modifier
web-rules-kind = Grille
web-rules-cages = Cages
web-rules-regions = Régions
web-rules-done = Terminé
web-rules-boxes = Blocs
web-rules-box = { $rows } lignes, { $columns } colonnes
web-rules-jigsaw = Irréguliers
web-rules-diagonal = Les deux diagonales
web-rules-windoku = Quatre fenêtres (windoku)
web-rules-cleared = À sa nouvelle taille, la grille est vide. « Annuler », à l’écran suivant, rétablit l’autre.
web-rules-cage = { $count ->
    [one] Une case
   *[other] { $count } cases
}, { $sum ->
    [0] sans somme.
   *[other] somme { $sum }.
}
web-rules-cage-choose = Touchez une case pour commencer une cage, ou une cage pour la modifier.
web-rules-cage-change = Touchez des cases pour les ajouter ou les retirer, puis saisissez la somme.
web-rules-another-cage = Autre cage
web-rules-region = La région { $region } compte { $count } cases sur { $size }.
web-rules-region-change = Choisissez une région sur le pavé, puis touchez les cases à y mettre.
web-rules-no-regions = Un samouraï garde ses carrés.

## Play

web-play-title = Votre partie
web-play-prompt = { $label ->
    [easy] Grille facile.
    [medium] Grille moyenne.
    [hard] Grille difficile.
    [diabolical] Grille diabolique.
   *[other] À vous de jouer.
}
web-hint = Indice
web-check = Vérifier
web-solve = Résoudre
web-explain = Expliquer pas à pas
web-backtrack = Voir le retour sur trace
web-fill-notes = Noter tous les candidats
web-edit-clues = Modifier la grille
web-restart = Recommencer
web-restarted = Retour à la grille de départ. « Annuler » rétablit vos chiffres.
web-doubtful-verdict = { $count ->
    [0] Aucune erreur n’apparaît, à condition que les cases marquées « ? » aient été bien lues.
    [one] Une case ne s’accorde pas avec la grille lue, mais la faute vient peut-être de la lecture.
   *[other] { $count } cases ne s’accordent pas avec la grille lue, mais la faute vient peut-être de la lecture.
} Confirmez d’abord les cases incertaines.
web-full-but-wrong = La grille est remplie, mais quelque chose ne va pas. « Vérifier » vous montrera où.

## Hint and Explain

web-hint-stage-1 = Où
web-hint-stage-2 = Technique
web-hint-stage-3 = Réponse
web-hint-more-1 = Quelle technique ?
web-hint-more-2 = Montrer l’étape
web-hint-next = Étape suivante
web-hint-place = Inscrire ce chiffre
web-hint-eliminate = Reporter dans mes notes
web-hint-erase = { $count ->
    [one] Effacer l’erreur
   *[other] Effacer les erreurs
}
web-hint-refill = Refaire ces notes
web-hint-close = Fermer
web-hint-doubts = { $count ->
    [one] Une case est peut-être mal lue : un indice pourrait vous égarer.
   *[other] { $count } cases sont peut-être mal lues : un indice pourrait vous égarer.
}
web-hint-confirm-first = { $count ->
    [one] Confirmer d’abord cette case
   *[other] Confirmer d’abord ces cases
}
web-hint-anyway = Donner l’indice quand même
web-notation = Notation Eureka
web-chain-walk = Lien par lien
web-chain-previous = Lien précédent
web-chain-next = Lien suivant
web-chain-link = Lien { $number } sur { $count }
web-chain-follows = Si { $from }, alors { $to }.
web-chain-follows-so-far = Si { $from }, alors, avec ce que l’on sait déjà, { $to }.
web-chain-true = { $count ->
    [one] { $cells } vaut { $digit }
   *[other] une des cases { $cells } vaut { $digit }
}
web-chain-false = { $count ->
    [one] { $cells } ne vaut pas { $digit }
   *[other] aucune des cases { $cells } ne vaut { $digit }
}
web-legend-colour = couleur { $colour }
web-legend-extra = rompt le motif
web-legend-one-of = l’un d’eux est vrai
web-legend-base = où se trouve le motif
web-legend-cover = où il agit
web-legend-cage-base = la somme étudiée
web-legend-cage-cover = les sommes qui la donnent
web-legend-key = motif
web-legend-on = supposé vrai
web-legend-off = supposé faux
web-legend-fin = nageoire
web-legend-eliminate = éliminé
web-legend-strong = lien fort
web-legend-weak = lien faible
web-explain-title = Pas à pas
web-explain-step = Étape { $number } sur { $count }
web-explain-end = Fin du parcours
web-explain-mended = Les étapes partent de votre grille, une fois ses erreurs effacées.
web-explain-slider = Étape
web-explain-level = Niveau maximal
web-explain-candidates = Afficher tous les candidats
web-explain-compact = Regrouper les singletons
web-explain-shortest = Le moins d’étapes difficiles
web-explain-singles = { $count } singletons
web-explain-go-on = Continuer avec : { $name }
web-explain-learn = Apprendre : { $name }
web-explain-practise = S’entraîner sur une grille de ce niveau
web-explain-from-clues = Partir de la grille de départ
web-explain-skip = Aller à la prochaine élimination
web-explain-play = Continuer à jouer d’ici
web-explain-notes-question = Vos notes diffèrent des candidats affichés ici. Vos chiffres restent dans les deux cas.
web-explain-keep-notes = Garder mes notes
web-explain-take-candidates = Prendre les candidats

## Learn

web-learn-title = Apprendre
web-learn-lead = Une technique à la fois : une courte leçon, un exemple résolu, puis à vous de trouver l’étape.
web-learn-begin = Commencer par la première leçon
web-learn-resume = Reprendre vos leçons
web-learn-done = terminée
web-learn-progress = { $solved } sur { $of }
web-lesson-example = Exemple résolu
web-lesson-names = { $cell } est la case de la ligne 3, colonne 4. Les carrés sont numérotés dans l’ordre de lecture.
web-lesson-practise = À vous
web-lesson-exercise = Exercice { $number }.
web-lesson-place = Trouvez une case que cette technique remplit. Choisissez-la, puis son chiffre.
web-lesson-eliminate = Trouvez un candidat que cette technique élimine. Choisissez sa case, puis ce chiffre.
web-lesson-right = C’est juste !
web-lesson-left = { $left ->
    [0] Cette leçon est terminée.
    [one] Encore un, et la leçon est terminée.
   *[other] Encore { $left }, et la leçon est terminée.
}
web-lesson-no-cell = Choisissez d’abord une case vide.
web-lesson-wrong-digit = Non, le { $digit } ne va pas là. Réessayez.
web-lesson-true-but-other = Le { $digit } va bien là, mais cette technique ne le montre pas encore. Cherchez une case qu’elle remplit dès maintenant.
web-lesson-not-ruled-out = Non, cette technique n’élimine pas le { $digit } ici. Réessayez.
web-lesson-no-candidate = Le { $digit } n’est pas un candidat de cette case. Choisissez-en un autre.
web-lesson-where = Où chercher ?
web-lesson-show = Voir la réponse
web-lesson-next = Exercice suivant
web-lesson-following = Leçon suivante
web-lesson-again = Relire la leçon
web-lesson-whole-puzzle = Jouer une grille entière qui la demande
web-teach-last-in-row = Chaque ligne contient les chiffres de 1 à 9, une fois chacun. Quand une ligne n’a plus qu’une case vide, comptez de 1 à 9 : le chiffre qui manque va dans cette case.
web-teach-last-in-column = Chaque colonne contient elle aussi les chiffres de 1 à 9, une fois chacun. Cherchez une colonne qui n’a qu’une case vide, puis le chiffre qui lui manque.
web-teach-last-in-box = Les traits épais dessinent neuf carrés, qui contiennent chacun les chiffres de 1 à 9. Un carré qui n’a qu’une case vide y reçoit le chiffre qui lui manque.
web-teach-hidden-single = Choisissez un chiffre, et un carré, une ligne ou une colonne où il manque. Écartez chaque case dont la ligne, la colonne ou le carré a déjà ce chiffre. S’il ne reste qu’une case, il va là.
web-teach-intersection = Choisissez une case vide, et relevez les chiffres de sa ligne et de sa colonne. S’ils font huit chiffres différents, la case reçoit le neuvième.
web-teach-naked-single = Une case ne peut répéter aucun chiffre de sa ligne, de sa colonne ou de son carré. Si les trois réunis contiennent huit chiffres différents, la case reçoit le neuvième.
web-teach-pointing = Les petits chiffres sont les candidats : ce que chaque case peut encore valoir. Si, dans un carré, les candidats d’un chiffre sont tous sur une même ligne ou colonne, ce chiffre y sera. Éliminez-le du reste de cette ligne ou colonne.
web-teach-claiming = Si, dans une ligne ou une colonne, les candidats d’un chiffre sont tous dans un même carré, ce chiffre y sera. Éliminez-le du reste de ce carré.
web-teach-naked-pair = Deux cases d’une ligne, d’une colonne ou d’un carré qui ont les deux mêmes candidats, et aucun autre, prendront ces deux chiffres. Éliminez-les de ses autres cases.
web-teach-hidden-pair = Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un carré, ils les rempliront. Éliminez tous les autres candidats de ces deux cases.
web-teach-naked-triple = Trois cases d’une ligne, d’une colonne ou d’un carré qui n’ont que trois chiffres à elles trois les prendront tous, même si aucune ne les a tous. Éliminez-les de ses autres cases.
web-teach-hidden-triple = Si trois chiffres ne peuvent aller que dans trois cases d’une ligne, d’une colonne ou d’un carré, ils les rempliront. Éliminez tous les autres candidats de ces trois cases.
web-teach-x-wing = Trouvez deux lignes où un chiffre n’a que deux places, dans les deux mêmes colonnes. Ces lignes donneront leur chiffre aux deux colonnes : éliminez-le du reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
web-teach-swordfish = Un X-Wing à trois : les places d’un chiffre dans trois lignes tiennent dans trois colonnes. Éliminez-le du reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
web-teach-skyscraper = Trouvez deux lignes, ou deux colonnes, où un chiffre n’a que deux places, dont deux sont alignées. Celles-ci ne peuvent l’avoir toutes les deux : l’une des deux autres l’a donc. Éliminez-le des cases qui partagent une ligne, une colonne ou un carré avec chacune.
web-teach-two-string-kite = Trouvez une ligne et une colonne où un chiffre n’a que deux places, avec un bout de chacune dans le même carré. Ces deux bouts ne peuvent l’avoir ensemble : l’un des deux autres l’a donc. Éliminez-le de la case alignée avec ces deux-là.
web-teach-empty-rectangle = Dans un carré, les places d’un chiffre forment une croix : une ligne et une colonne. Ailleurs, une ligne ou une colonne n’a que deux places pour lui, dont l’une sur un bras de la croix. La case alignée avec la seconde et avec l’autre bras ne laisserait aucune place au carré : éliminez-y ce chiffre.
web-teach-xy-wing = Une case de candidats X et Y voit deux cases, l’une avec X et Z, l’autre avec Y et Z : elle partage avec chacune une ligne, une colonne ou un carré. Quoi qu’elle vaille, l’une des deux vaut Z. Éliminez Z des cases qui voient les deux.
web-teach-xyz-wing = Comme un XY-Wing, mais la case du milieu peut aussi valoir Z. L’une des trois cases vaut Z : éliminez Z des cases qui voient les trois.
web-teach-w-wing = Deux cases ont les mêmes candidats, X et Y. Si toutes deux valaient X, une ligne, une colonne ou un carré n’aurait plus de place pour X. L’une vaut donc Y : éliminez Y des cases qui voient les deux.
web-teach-unique-rectangle = Si quatre cases sur deux lignes, deux colonnes et deux carrés n’avaient que les deux mêmes chiffres, on pourrait les échanger, d’où deux solutions. Une bonne grille n’en a qu’une : éliminez ce qui y mènerait.
web-teach-bug-plus-one = Toutes les cases vides ont deux candidats, sauf une qui en a trois. Sans son chiffre en plus, la grille ne pourrait avoir une solution unique. C’est celui qui figure trois fois dans sa ligne, sa colonne et son carré.
web-teach-finned-x-wing = Un X-Wing avec quelques places en trop, les nageoires, dans le carré d’un de ses coins. Soit une nageoire a le chiffre, soit le X-Wing s’applique. Éliminez-le là où les deux cas l’excluent : dans l’alignement du X-Wing, à l’intérieur de ce carré.
web-teach-simple-colouring = Partout où un chiffre n’a que deux places dans une ligne, une colonne ou un carré, donnez-leur des couleurs opposées, de proche en proche. Une couleur est entièrement vraie. Éliminez le chiffre des cases qui voient les deux couleurs, ou d’une couleur qui se voit elle-même.
web-teach-x-chain = Suivez un seul chiffre : s’il n’est pas ici, il est là, donc pas dans la case suivante, et ainsi de suite. L’un des deux bouts de la chaîne l’a. Éliminez-le des cases qui voient les deux bouts.
web-teach-xy-chain = Passez par des cases à deux candidats : si la première ne vaut pas Z, elle vaut son autre chiffre, ce qui fixe la suivante, et ainsi de suite jusqu’à un Z. Un des bouts vaut Z : éliminez Z des cases qui voient les deux bouts.
web-teach-aic = Supposez un candidat faux, puis alternez : donc celui-ci est vrai, donc celui-là est faux, d’un chiffre ou d’une case à l’autre. Finir sur un candidat vrai prouve que l’un des deux bouts est vrai. Éliminez ce que chacun des deux interdirait.
web-teach-als-xz = Un ensemble presque fermé a un chiffre de plus que de cases, dans une ligne, une colonne ou un carré. Si deux ensembles partagent un chiffre X qu’un seul peut prendre, l’autre emploie tous ses autres chiffres. Éliminez tout second chiffre commun Z des cases qui voient tous leurs Z.

## Solution

web-solution-title = Solution
web-solution-unique = C’est la seule solution.
web-solution-key = Les grands chiffres sont à recopier.
web-solution-key-photo = Les chiffres bleus sont à recopier.
web-solution-yours = Vous l’aviez déjà trouvée.
web-solution-mistakes = { $count ->
    [one] Un de vos chiffres était faux. Il est barré, à côté du bon.
   *[other] { $count } de vos chiffres étaient faux. Ils sont barrés, à côté des bons.
}
web-solution-unit = Partie à afficher
web-solution-whole = En entier
web-solution-by-row = Par ligne
web-solution-by-box = Par carré
web-solution-by-region = Par région
web-solution-house-row = Ligne { $number } sur { $count }
web-solution-house-box = Carré { $number } sur { $count }
web-solution-house-region = Région { $number } sur { $count }
web-solution-on-photo = Afficher sur ma photo
web-solution-caption-doubtful = Les cases marquées « ? » sont incertaines : cette solution peut être fausse.
web-solution-caption-multiple = Une solution parmi plusieurs. Les cases marquées « ? » peuvent varier.
web-solution-file = solution-sudoku.png
web-download = Télécharger
web-print = Imprimer

## Backtracking

web-backtrack-title = Retour sur trace
web-backtrack-lead = La méthode des manuels : dans chaque case vide, essayer de 1 à 9 et garder le premier chiffre qui convient. Si aucun ne convient, revenir à la case précédente.
web-backtrack-calls = Appels
web-backtrack-tried = Chiffres essayés
web-backtrack-run = Lancer
web-backtrack-pause = Pause
web-backtrack-step = Un pas
web-backtrack-again = Relancer
web-backtrack-speed = Vitesse
web-backtrack-pace = { $rate }/s
web-backtrack-finish = Aller à la fin
web-backtrack-restart = Revenir au début
web-backtrack-try = Ligne { $row }, colonne { $column } : on essaie le { $digit }.
web-backtrack-place = Ligne { $row }, colonne { $column } : le { $digit } convient, on l’inscrit.
web-backtrack-undo = Impasse. Retour à la ligne { $row }, colonne { $column }, où l’on efface le { $digit }.
web-backtrack-rejected = Ligne { $row }, colonne { $column } : le { $digit } est refusé, car { $house ->
    [row] la ligne
    [column] la colonne
   *[box] le carré
} en a déjà un, en { $other }.
web-backtrack-back = Un pas en arrière
web-backtrack-print = Imprimer la trace
web-backtrack-trace = { $whole ->
    [true] Toute la recherche : { $count } coups
   *[false] Les { $count } premiers coups de la recherche
}
web-backtrack-done = Toutes les cases sont remplies : la recherche est terminée.

## Difficulty

web-rating-title = Difficulté
web-rating-hardest = Technique la plus difficile à employer : { $technique }.
web-rating-se = Échelle de Sudoku Explainer
web-rating-classic-only = Les échelles de Sudoku Explainer et de Richter n’existent que pour les grilles classiques de 9×9.
web-rating-se-meaning = C’est l’échelle que citent les joueurs. Elle note l’étape la plus dure du chemin le plus facile, de 1 à près de 12.
web-richter = Échelle de Richter
web-richter-meaning = La mesure des physiciens : le temps qu’un système chaotique passe à errer avant de se fixer sur la solution. Un point de plus, c’est dix fois plus long. La mesure prend jusqu’à { $seconds } secondes.
web-richter-measure = Mesurer
web-richter-interval = Entre { $low } et { $high }, avec une confiance de 95 %.
web-richter-at-least = au moins { $band }
web-richter-bound = Trop peu d’essais ont abouti : on ne connaît qu’un minimum.
web-richter-runs = Essais ayant atteint la solution : { $solved } sur { $runs }.
web-richter-provisional = C’est peu : la valeur est provisoire.

## New puzzle

web-generate-title = Nouvelle grille
web-generate-way = Façon de choisir
web-generate-kind = Type
web-generate-by-difficulty = Par difficulté
web-generate-by-technique = Par technique
web-generate-easy = { $kind ->
    [classic] Il suffit de parcourir les carrés
    [killer] Des combinaisons et des sommes simples
   *[other] Un chiffre à la fois suffit
}
web-generate-medium = { $kind ->
    [classic] Plus d’attention, mais pas de notes
    [killer] Des notes, et des sommes sur plusieurs cages
   *[other] Quelques notes, ou des paires
}
web-generate-hard = { $kind ->
    [classic] Des notes, des paires et des motifs
   *[other] Des notes et des motifs plus difficiles
}
web-generate-diabolical = Des chaînes, et de la patience
web-generate-needs = S’entraîner sur une grille qui demande :
web-generate-make = Créer une grille

## Share

web-share-title = Partager la grille
web-share-label = Ce lien ne contient que la grille de départ : ni vos chiffres, ni votre photo.
web-share-copy = Copier le lien
web-share-send = Envoyer…
web-share-copied = Lien copié.
web-share-elsewhere = Ouvrir votre position, avec ses chiffres et ses notes, sur un autre site :
web-share-copy-yourself = Le lien est sélectionné : copiez-le depuis le champ ci-dessus.
