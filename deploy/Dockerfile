# Packs the static binary that `make image` compiles into dist/image. It pulls no base image.
FROM scratch
ARG TARGETARCH
ARG VERSION
LABEL org.opencontainers.image.title="provisioning-exporter" \
      org.opencontainers.image.version="${VERSION}" \
      org.opencontainers.image.licenses="Apache-2.0"
COPY LICENSE /LICENSE
COPY ${TARGETARCH}/provisioning-exporter /bin/provisioning-exporter
# Numeric, so that the kubelet can verify runAsNonRoot.
USER 65532:65532
EXPOSE 9876
ENTRYPOINT ["/bin/provisioning-exporter"]
