# Two instances behind a proxy, at http://localhost:8080/mazes/. In this folder: docker compose up --build
name: clew

x-instance: &instance
  build: ../..
  environment:
    SPRING_PROFILES_ACTIVE: redis
    SPRING_DATA_REDIS_URL: redis://redis:6379
    CLEW_LIMITS_STORE_SIZE: 200MB
  read_only: true
  tmpfs: /tmp
  mem_limit: 1g
  stop_grace_period: 30s
  restart: unless-stopped
  depends_on: [redis]

services:
  one: *instance
  two: *instance

  redis:
    image: redis:7-alpine
    # Redis holds people's mazes, so it evicts nothing and writes every change to disk.
    command: [redis-server, --maxmemory, 256mb, --maxmemory-policy, noeviction, --appendonly, "yes"]
    volumes: [sessions:/data]
    restart: unless-stopped

  proxy:
    image: nginx:stable-alpine
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    restart: unless-stopped
    depends_on:
      one: { condition: service_healthy, restart: true }
      two: { condition: service_healthy, restart: true }

volumes:
  sessions:
