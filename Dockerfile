# The build image needs a JDK 17 or later; the runtime image needs its JRE and bash.
ARG BUILD_IMAGE=eclipse-temurin:17-jdk-noble
ARG RUNTIME_IMAGE=eclipse-temurin:17-jre-noble

FROM ${BUILD_IMAGE} AS build
WORKDIR /build
COPY . .
# These goals, unlike "package", leave the tests' large dependencies undownloaded.
RUN ./mvnw --batch-mode --no-transfer-progress compile jar:jar spring-boot:repackage \
    && java -Djarmode=tools -jar target/clew.jar extract --layers --destination layers \
    && mkdir data

FROM ${RUNTIME_IMAGE}
WORKDIR /app
# What changes least comes first, so that a new version is a small download.
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/spring-boot-loader/ ./
COPY --from=build /build/layers/snapshot-dependencies/ ./
COPY --from=build /build/layers/application/ ./

# A new volume that is mounted here takes this folder's owner. It is not declared a VOLUME, which some hosts refuse.
COPY --from=build --chown=10001:10001 /build/data/ /data/

USER 10001:10001
# Font caches, and the store unless CLEW_DATA names a volume, are under the home folder,
# and only /tmp need be writable.
ENV PORT=8080 HOME=/tmp
# Options in JDK_JAVA_OPTIONS take precedence over these.
# - The heap is just under half of the container's memory. In 512 MB, the JVM itself needs nearly all of the rest.
# - In a small container the JVM would choose a collector with long pauses, and looking for classes to unload, of which
#   Clew has none, is most of G1's longest pause.
# - The compiler takes tens of megabytes for one very large method, so it is kept from making those.
# - Compiled code takes memory too, so only methods that are used very often are compiled, and the first,
#   quick compilation of a method does not copy into it the methods that it calls.
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=48 \
-XX:+UseG1GC -XX:-ClassUnloadingWithConcurrentMark \
-XX:MaxInlineLevel=9 -XX:InlineSmallCode=1000 -XX:LiveNodeCountInliningCutoff=4000 \
-XX:MaxNodeLimit=12000 -XX:NodeLimitFudgeFactor=1000 \
-XX:CompileThresholdScaling=10 -XX:C1MaxInlineSize=0"
# Without these, the C library holds on to memory that the JVM has freed.
ENV MALLOC_ARENA_MAX=2
ENV MALLOC_MMAP_THRESHOLD_=32000
EXPOSE 8080

# Bash makes the request itself, since not every base image has curl or wget.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s CMD ["bash", "-c", "\
    exec 3<>/dev/tcp/127.0.0.1/$PORT \
    && printf 'GET %s/readyz HTTP/1.0\\r\\n\\r\\n' \"${SERVER_SERVLET_CONTEXT_PATH%/}\" >&3 \
    && read -r _ status _ <&3 && [[ $status == 200 ]]"]

# No shell stands in front of the JVM, so it receives the signal to stop.
ENTRYPOINT ["java", "-Djava.awt.headless=true", "-Duser.home=/tmp", "-jar", "clew.jar"]
