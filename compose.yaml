# A public card room with HTTPS and daily backups:
#   BEIZ_HOST=jass.example.org docker compose up --detach --build
name: beiz

services:
  beiz:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 15s
    env_file:
      - path: .env # any other setting of docs/hosting.md
        required: false
    environment:
      BEIZ_PUBLIC_URL: https://${BEIZ_HOST:?Set BEIZ_HOST to this server's host name}
      # Docker's own networks. No port of this service is published, so players come through Caddy.
      BEIZ_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    ulimits:
      nofile: 32768
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    command: ["caddy", "reverse-proxy", "--from", "${BEIZ_HOST}", "--to", "beiz:8000"]
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data

  backup:
    build: .
    command: ["sh", "/opt/deploy/backup.sh", "/backups"]
    init: true
    restart: unless-stopped
    depends_on:
      beiz:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    healthcheck:
      disable: true
    volumes:
      - data:/data
      - backups:/backups

volumes:
  data:
  backups:
  certificates:
