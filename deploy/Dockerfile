# From the repository's root: docker build -f deploy/Dockerfile -t threefold .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/threefold && /opt/threefold/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home threefold && install -d -o threefold -g threefold -m 700 /data
COPY --from=build /opt/threefold /opt/threefold
ENV PATH=/opt/threefold/bin:$PATH DATABASE_PATH=/data/threefold.db
USER threefold
WORKDIR /data
VOLUME /data
# No shell in between, so that the bot gets the SIGTERM of `docker stop`.
ENTRYPOINT ["threefold"]
