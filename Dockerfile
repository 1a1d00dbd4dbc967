# Fulcrum for a student on Windows or macOS, with its windows in a browser; see docs/install.md.
# The image has no solutions or hidden tests, unless it is built with --target instructor.
ARG BASE=debian:12-slim

FROM ${BASE} AS build
COPY . /source
RUN /source/packaging/make-debs /packages

FROM ${BASE} AS desktop
ARG DEBIAN_FRONTEND=noninteractive
RUN --mount=type=bind,from=build,source=/packages,target=/packages \
    apt-get update && \
    apt-get install -y --no-install-recommends /packages/fulcrum_*.deb \
        bash-completion git libgl1-mesa-dri novnc openbox procps tigervnc-standalone-server x11-xserver-utils && \
    rm -rf /var/lib/apt/lists/* && \
    useradd --create-home --shell /bin/bash student && \
    install -d -o student -g student /course
COPY packaging/fulcrum-desktop /usr/local/bin/
ENV DISPLAY=:1 LANG=C.UTF-8
WORKDIR /course
EXPOSE 6080
CMD ["bash", "-c", "fulcrum-desktop && exec bash"]

FROM desktop AS instructor
RUN --mount=type=bind,from=build,source=/packages,target=/packages dpkg -i /packages/fulcrum-instructor_*.deb
USER student

FROM desktop AS student
USER student
