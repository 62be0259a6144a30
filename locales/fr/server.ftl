## Starting

serve-started = Ouvrez cette adresse dans un navigateur. Ctrl-C arrête le serveur.
serve-loopback = Pour un téléphone du même réseau, lancez-le avec --host 0.0.0.0.
serve-phone = Sur un téléphone du même réseau, scannez ce code ou ouvrez { $urls }
serve-open-to-all = Toute personne connectée à ce réseau peut utiliser la page.
serve-no-network = Cette machine n’est sur aucun réseau : aucun téléphone ne peut la joindre.
serve-port-busy = Le port { $port } est déjà utilisé sur { $host }. Choisissez-en un autre avec --port, ou laissez --port 0 en trouver un de libre.
serve-port-forbidden = Vous n’avez pas le droit d’utiliser le port { $port }. Choisissez-en un au-dessus de 1023 avec --port.
serve-not-this-machine = { $host } n’est pas une adresse de cette machine. Utilisez --host 127.0.0.1, ou --host 0.0.0.0 pour tout le réseau.
serve-failed = Impossible d’écouter sur { $host }, port { $port } : { $cause }

## Refused requests

http-broken-upload = L’envoi a été interrompu ou endommagé. Recommencez.
http-form = Envoyez le fichier lui-même comme corps de la requête, pas un formulaire. Avec curl, utilisez --data-binary @FICHIER au lieu de -F.
http-unknown-host = Le serveur ne répond pas à ce nom. Utilisez son adresse IP, ou lancez-le en donnant ce nom à --host.
http-other-site = Les autres sites n’ont pas le droit d’utiliser ce serveur.
http-not-found = Il n’y a rien à cette adresse.
http-unknown-command = La commande « { $name } » n’existe pas. Les commandes sont solve, read, count, explain, hint, check, rate et generate.
http-method = Cette adresse n’accepte que { $allowed }.
http-slow-upload = L’envoi a pris trop de temps. Vérifiez la connexion et réessayez.
http-too-large = Ce fichier est trop volumineux : la limite est de { $limit } Mio.
http-answer-too-large = La réponse a atteint sa limite de { $limit } Mio. Envoyez cette grille et les suivantes dans une autre requête.
http-internal = Une erreur s’est produite dans sudokulens. Merci de la signaler, avec le fichier si possible.
http-busy = Le serveur est occupé. Réessayez dans un instant.
