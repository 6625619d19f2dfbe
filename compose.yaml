# The web app and its rooms on one domain: DOMAIN=chess.example.org docker compose up -d --build
services:
  chatur:
    build: .
    # It publishes no port. So only Caddy can name a client's address, and the metrics stay private.
    command: >-
      chatur rooms --listen 0.0.0.0:7878 --data /data --site /srv/chatur
      --behind-proxy --metrics 0.0.0.0:9100
    volumes: [rooms:/data]
    ulimits: { nofile: 16384 }
    restart: unless-stopped

  caddy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN:?set DOMAIN to this machine's domain name} --to chatur:7878
    ports: ['80:80', '443:443']
    volumes: [certificates:/data]
    # Two files for each player.
    ulimits: { nofile: 32768 }
    restart: unless-stopped

volumes:
  rooms:
  certificates:
