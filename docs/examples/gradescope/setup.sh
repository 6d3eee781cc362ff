#!/bin/sh
# Gradescope runs this once, when it builds the autograder's image.
set -e
apt-get update
apt-get install -y openjdk-17-jdk-headless python3 ipython3 python3-nbformat g++ minizinc curl

# The default image is Ubuntu 22.04, whose Node 12 cannot read `??` or `?.`.
node=v20.20.2
curl -fsSL -o /tmp/node.tar.gz "https://nodejs.org/dist/$node/node-$node-linux-x64.tar.gz"
tar -xzf /tmp/node.tar.gz -C /usr/local --strip-components 1
