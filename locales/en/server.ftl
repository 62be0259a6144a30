## Starting

serve-started = Open that address in a browser. Ctrl-C stops the server.
serve-loopback = For a phone on the same network, start it with --host 0.0.0.0.
serve-phone = On a phone on the same network, scan this code or open { $urls }
serve-open-to-all = Anyone on this network can use the page.
serve-no-network = This machine is on no network, so no phone can reach it.
serve-port-busy = Port { $port } is already in use on { $host }. Choose another with --port, or let --port 0 pick a free one.
serve-port-forbidden = You are not allowed to use port { $port }. Choose one above 1023 with --port.
serve-not-this-machine = { $host } is not an address of this machine. Use --host 127.0.0.1, or --host 0.0.0.0 for the whole network.
serve-failed = Cannot listen on { $host }, port { $port }: { $cause }

## Refused requests

http-broken-upload = The upload was cut short or damaged. Send it again.
http-form = Send the file itself as the body, not a form. With curl, use --data-binary @FILE in place of -F.
http-unknown-host = The server does not answer to this name. Use its IP address, or start it with this name as --host.
http-other-site = Other sites may not use this server.
http-not-found = There is nothing at this address.
http-unknown-command = There is no command “{ $name }”. The commands are solve, read, count, explain, hint, check, rate and generate.
http-method = This address only takes { $allowed }.
http-slow-upload = The upload took too long. Check the connection and try again.
http-too-large = This file is too large: the limit is { $limit } MiB.
http-answer-too-large = The answer has reached its limit of { $limit } MiB. Send this puzzle and the rest in another request.
http-internal = Something went wrong in sudokulens itself. Please report it, with the file if you can.
http-busy = The server is busy. Try again in a moment.
