#!/usr/bin/env node
import "../../bin/checklint";
