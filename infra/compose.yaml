name: askgraph

x-askgraph: &askgraph
  build: { context: .., dockerfile: infra/Dockerfile, target: cpu }
  init: true
  restart: unless-stopped
  stop_grace_period: 40s
  depends_on:
    neo4j: { condition: service_healthy }
    redis: { condition: service_started }
  environment: &settings
    NEO4J_URI: bolt://neo4j:7687
    NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 characters or more}
    REDIS_URL: redis://redis:6379

services:
  api:
    <<: *askgraph
    ports: ["127.0.0.1:2020:2020"]
    environment:
      <<: *settings
      ASKGRAPH_API_KEY: ${ASKGRAPH_API_KEY:?choose a key}

  worker:
    <<: *askgraph
    command: [worker]
    deploy: { replicas: 2 }

  gpu-worker:
    <<: *askgraph
    profiles: [gpu]
    build: { context: .., dockerfile: infra/Dockerfile, target: cuda }
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    ports: ["127.0.0.1:7474:7474", "127.0.0.1:7687:7687"]
    volumes: [graph:/data]
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD}
      NEO4J_dbms_usage__report_enabled: "false"
    healthcheck:
      test: [CMD, wget, --quiet, --spider, http://localhost:7474]
      interval: 5s
      retries: 30

  # It has no port on the host, so only these services can reach it.
  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes: [queues:/data]

volumes:
  graph:
  queues:
