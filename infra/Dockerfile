# Built from the repository's root: docker build -f infra/Dockerfile .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci

FROM build AS build-cuda
RUN node node_modules/onnxruntime-node/script/install.js --onnxruntime-node-install=cuda12

FROM nvidia/cuda:12.6.3-cudnn-runtime-ubuntu24.04 AS cuda
COPY --from=build /usr/local/bin/node /usr/local/bin/node
COPY --from=build-cuda /app /app
USER ubuntu
ENTRYPOINT ["node", "/app/dist/apps/cli/src/main.js"]
CMD ["worker", "--device", "cuda"]

FROM build AS cpu
USER node
EXPOSE 2020
ENTRYPOINT ["node", "/app/dist/apps/cli/src/main.js"]
CMD ["serve", "--host", "0.0.0.0", "--port", "2020"]
