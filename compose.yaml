# One site on one machine, with PostgreSQL and HTTPS. docs/hosting/deploying.md says what goes in .env.
name: foyer

services:
  foyer:
    build: .
    init: true
    restart: unless-stopped
    # Longer than DRAIN_SECONDS.
    stop_grace_period: 30s
    env_file: .env
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?set it in .env, like https://club.example.edu}
      SECRET: ${SECRET:?set it in .env}
      DATABASE_URL: postgres://foyer:${POSTGRES_PASSWORD:?set it in .env}@postgres/foyer
      TRUST_PROXY: ${TRUST_PROXY:-1}
      # The volume and Caddy rely on these, whatever .env says.
      DATA_DIR: /data
      HOST: 0.0.0.0
      PORT: 3000
    volumes:
      - files:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: foyer
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that the image runs while it sets up has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=foyer]
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?set it in .env}
      FOYER_ADDRESS: foyer:3000
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without it Docker relays IPv6 visitors from one address, and they share its rate limits.
    enable_ipv6: true

volumes:
  files:
  database:
  certificates:
