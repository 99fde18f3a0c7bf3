#!/usr/bin/env node
import "../../bin/code-health";
