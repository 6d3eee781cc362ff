#!/bin/sh
# Gradescope runs this once, when it builds the autograder's image.
apt-get update && apt-get install -y openjdk-17-jdk-headless python3 g++ nodejs minizinc
