#!/usr/bin/env node
import "../../bin/jig";
