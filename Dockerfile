FROM node:22-bookworm-slim AS build
WORKDIR /app
ENV CI=true
COPY . .
# Installing also builds.
RUN corepack pnpm install --frozen-lockfile && corepack pnpm prune --prod --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
# No friend can reach a container's own address, so invites must not hold it.
ENV NODE_ENV=production DATA_DIR=/data PORT=3000 LAN_INVITES=off
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
# Mount a volume on /data. Some hosts refuse an image that declares one.
RUN install --directory --owner node --group node /data \
  && chmod +x dist/oscurilandia.js && ln -s /app/dist/oscurilandia.js /usr/local/bin/oscurilandia
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/oscurilandia.js"]
