# From the repository's root:
#   docker build -f ci/kubernetes/Dockerfile -t IMAGE .
FROM rust:1-bookworm AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends gcc-multilib \
    && rustup target add i686-unknown-linux-gnu
WORKDIR /src
COPY . .
RUN ci/package.sh /cushare.tar.gz && mkdir /package && tar -C /package -xzf /cushare.tar.gz

# No CUDA base image: its cuda-compat package could hide the node's libcuda, which is the thing under test.
FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends libc6-i386 lib32gcc-s1 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /package/ /usr/local/bin/
COPY ci/kubernetes/pod.sh /usr/local/bin/cushare-pod
# NVIDIA's container runtime mounts the node's libcuda. GKE's device plugin puts it in /usr/local/nvidia.
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility,compat32 \
    LD_LIBRARY_PATH=/usr/local/nvidia/lib64:/usr/local/nvidia/lib
USER 65534:65534
ENTRYPOINT ["cushare-pod"]
