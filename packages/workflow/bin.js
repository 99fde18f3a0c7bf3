#!/usr/bin/env node
import "../../bin/workflow";
