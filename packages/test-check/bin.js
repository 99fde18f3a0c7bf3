#!/usr/bin/env node
import "../../bin/test-check";
