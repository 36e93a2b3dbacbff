FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY src src
COPY commands commands
COPY scripts/compile.js scripts/build-page.js scripts/
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
ENV NODE_ENV=production DATABASE_URL=file:/data/line-ahead.db
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY assets assets
COPY drizzle drizzle
# The link keeps the default database on the volume, as a blank DATABASE_URL in an --env-file overrides the one above.
RUN mkdir /data && chown node:node /data && ln -s /data data
USER node
VOLUME /data
# The board, if PUBLIC_URL is set.
EXPOSE 3000
ENTRYPOINT ["node", "dist/src/cli/main.js"]
CMD ["serve"]
