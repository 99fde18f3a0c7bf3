#!/usr/bin/env node
import "../../bin/review";
