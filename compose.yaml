name: oscurilandia

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    REDIS_URL: redis://valkey:6379
    PUBLIC_URL: ${PUBLIC_URL:-}
    # 2 with Caddy or another proxy in front of this one.
    TRUST_PROXY: ${TRUST_PROXY:-1}
    # Reachable from the other containers only, since the port is not published.
    METRICS_PORT: "9464"
    METRICS_HOST: 0.0.0.0
  depends_on:
    valkey:
      condition: service_healthy

services:
  node1: *node
  node2: *node

  valkey:
    image: valkey/valkey:9-alpine
    restart: unless-stopped
    command: valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - rooms:/data
    healthcheck:
      test: valkey-cli ping | grep PONG
      interval: 2s
      retries: 30

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - ${PORT:-3000}:80
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy

volumes:
  rooms:
