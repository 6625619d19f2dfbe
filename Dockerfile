# The web app and its room server. compose.yaml puts it behind Caddy; see docs/hosting.md.

FROM rust:1.95-trixie AS build
COPY --from=node:24-trixie-slim /usr/local /usr/local
RUN apt-get update \
    && apt-get install -y --no-install-recommends build-essential clang llvm \
    && rustup target add wasm32-unknown-unknown
WORKDIR /chatur
COPY . .
RUN scripts/site && cargo build --release --locked --package chatur

FROM debian:trixie-slim
COPY --from=build /chatur/target/release/chatur /usr/local/bin/
COPY --from=build /chatur/dist/site /srv/chatur
RUN install -d -o nobody -g nogroup /data
USER nobody
VOLUME /data
EXPOSE 7878
CMD ["chatur", "rooms", "--listen", "0.0.0.0:7878", "--data", "/data", "--site", "/srv/chatur"]
