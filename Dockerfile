# The card room for a public host. compose.yaml adds HTTPS and backups; docs/hosting.md explains.
FROM debian:bookworm-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3-venv tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 --home-dir /data beiz \
    && install --directory --owner beiz /data /backups /var/cache/beiz

COPY pyproject.toml README.md LICENSE /usr/src/beiz/
COPY src /usr/src/beiz/src
COPY deploy /opt/deploy
RUN python3 -m venv /opt/beiz \
    && /opt/beiz/bin/pip install --no-cache-dir "/usr/src/beiz[postgres]"

ENV PATH=/opt/beiz/bin:/usr/bin:/bin BEIZ_CACHE=/var/cache/beiz BEIZ_DB=sqlite:////data/tables.db
USER 10001
# The kernels are compiled for this processor. On another kind they compile again at first use.
RUN python /opt/deploy/compile_kernels.py

VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz', timeout=8)"]
CMD ["beiz", "serve", "--host", "0.0.0.0"]
