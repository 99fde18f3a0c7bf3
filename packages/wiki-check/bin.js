#!/usr/bin/env node
import "../../bin/wiki";
