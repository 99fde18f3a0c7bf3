# Real changes, by repository and commit. The labels are model-labelled.
- repository: pallets/werkzeug
  commit: 6290332384920e85ad413653ceec64e110141a25
  fixed_by: 88f4ed649cf340f401c4225a418fb78aeec92e6f
  why: "_plain_float demands a decimal point, so the valid weights q=1 and q=0 are rejected and parse_accept_header silently drops those items. A client sending Accept: text/html;q=1 is treated as not accepting HTML."
  at:
    - { file: src/werkzeug/_internal.py, first: 316, last: 316 }
    - { file: src/werkzeug/_internal.py, first: 331, last: 341 }
    - { file: src/werkzeug/http.py, first: 658, last: 664 }
- repository: pallets/werkzeug
  commit: f0a1733f52a7241f51cc519593233e8be6aeaa0e
  fixed_by: 89ce5e5a4c59bc9d51d360fd5c205b344ecf06c8
  why: "last_newline is given a slice starting at data_start, but its result is used as an index into the whole buffer. When a part's first chunk holds no boundary the cut falls too early, and if the last line break in it lies within the body's first two bytes, some of the line break that ends the headers stays in the buffer and is added to the uploaded data."
  at:
    - { file: src/werkzeug/sansio/multipart.py, first: 259, last: 260 }
    - { file: src/werkzeug/sansio/multipart.py, first: 271, last: 274 }
- repository: pallets/werkzeug
  commit: 0bdf9bac15e2079abce098f9d105c4e207886319
  fixed_by: 282061cb41d680b98ef99e67afc5d757616251dc
  why: "A token ending in base64 padding, such as Bearer abc=, is split by parse_dict_header into a key with a non-None value and so is taken for parameters. The token attribute is then None for valid bearer credentials."
  at:
    - { file: src/werkzeug/datastructures/auth_headers.py, first: 107, last: 111 }
    - { file: src/werkzeug/datastructures/auth_headers.py, first: 105, last: 106 }
    - { file: src/werkzeug/datastructures/auth_headers.py, first: 360, last: 365 }
- repository: pallets/werkzeug
  commit: 70a61859d2ab0d628aeb6189b94d0fce45345373
  fixed_by: 7475264b7ec79c3a384929639e66a0c50cef6c29
  why: "The debugger page's title is now the raw first line of the exception, where it was escaped before. An exception message containing request input can close the title element and inject script into the debugger page."
  at:
    - { file: src/werkzeug/debug/tbtools.py, first: 327, last: 327 }
    - { file: src/werkzeug/debug/tbtools.py, first: 18, last: 18 }
- repository: pallets/werkzeug
  commit: 4f7048e7a31752142f18eefeccd49acc42a89e31
  fixed_by: 06e8df4f450c1696aead4a8ebc5ea427a62f7306
  why: "With max_content_length set and no Content-Length header, get_input_stream hands out the raw input behind a LimitedStream even when the server has not set wsgi.input_terminated. Reading the body of a bodiless request then blocks on the socket, as on the development server, where it used to return empty."
  at:
    - { file: src/werkzeug/wsgi.py, first: 174, last: 177 }
    - { file: src/werkzeug/wsgi.py, first: 179, last: 188 }
- repository: pallets/werkzeug
  commit: 5a7c0dec029d296a5e8131c8db51ce19e28c0c58
  fixed_by: 3a408edffde8a006a644d9c2d7bd32973421b924
  why: "Only final parts get an end anchor and the matcher uses a prefix match, so a dynamic segment matches when just its beginning fits. A rule with an int converter accepts the segment 2dfd as 2 instead of giving a 404."
  at:
    - { file: src/werkzeug/routing/rules.py, first: 637, last: 641 }
    - { file: src/werkzeug/routing/matcher.py, first: 129, last: 131 }
- repository: pallets/jinja
  commit: 4d0949b3087e10c5bd183e7b7f22b15a74b95f68
  fixed_by: 05dee9b87023930f8131cbc0815b56a23e973c3d
  why: "The await emitted for attribute and item access is not parenthesised, so a slice that follows applies to the coroutine rather than to its result. In an async environment, slicing an attribute, as in a.b[1:], raises TypeError."
  at:
    - { file: jinja2/compiler.py, first: 1555, last: 1562 }
    - { file: jinja2/compiler.py, first: 1573, last: 1583 }
- repository: pallets/click
  commit: 0ef55fda47bb3d0dece21197d81d8d72a4250e73
  fixed_by: ac6a2acfdb4550c35ce69ce54db502ba96c96324
  why: "The remaining args are read from the parent context before ctx is switched to the new subcontext, and the chained branch has the same order. Completion under nested groups therefore resolves the wrong command and offers the wrong candidates."
  at:
    - { file: src/click/shell_completion.py, first: 563, last: 564 }
    - { file: src/click/shell_completion.py, first: 582, last: 583 }
- repository: pallets/click
  commit: 43a7d70f1e2a4a929af99b848612e0fd478e6e50
  fixed_by: 7db1f209b0b01939ba1e864fe74d3f00dac89dd5
  why: "_pipepager passes Popen a list while keeping shell=True, so on POSIX only the first element is run and the rest become arguments of the shell. Options in PAGER, such as the -R of less -R, are silently lost, although colour is still enabled because of them."
  at:
    - { file: src/click/_termui_impl.py, first: 451, last: 456 }
    - { file: src/click/_termui_impl.py, first: 449, last: 450 }
- repository: pallets/click
  commit: 32ddbb11f210dd679439241c6619cad8bcafca67
  fixed_by: 7d3a871eb71694e99438254686c139122bc4be64
  why: "A non-chained group invoked without a subcommand now throws away its callback's return value and returns the processed None. Callers using standalone_mode=False or invoke get None where they used to get the group's result."
  at:
    - { file: src/click/core.py, first: 1267, last: 1267 }
    - { file: src/click/core.py, first: 1261, last: 1266 }
- repository: spf13/cobra
  commit: 3c8a19ecd384dc4229545bb174310a50c493f4ae
  fixed_by: de187e874d1ca382320088f8f6d76333408e5c2e
  why: "The completion function is stored on whichever command is the root at registration, but looked up on the final root. A subcommand that registers a flag completion before being passed to AddCommand silently loses it."
  at:
    - { file: completions.go, first: 95, last: 102 }
    - { file: completions.go, first: 379, last: 379 }
    - { file: bash_completions.go, first: 515, last: 515 }
    - { file: command.go, first: 145, last: 146 }
- repository: spf13/cobra
  commit: 6c3c1163c6df19860515103199e880122ba49e80
  fixed_by: a97f9fd47b290016526c8af2dac0531fea5cd773
  why: "CompletionFunc is a new defined type rather than an alias, and it replaces the plain function type in ValidArgsFunction and RegisterFlagCompletionFunc. Programs that pass values of their own named completion function type no longer compile."
  at:
    - { file: completions.go, first: 121, last: 121 }
    - { file: completions.go, first: 137, last: 137 }
    - { file: completions.go, first: 147, last: 147 }
    - { file: completions.go, first: 163, last: 163 }
    - { file: command.go, first: 86, last: 86 }
- repository: spf13/cobra
  commit: 5d46ac904df31583e1c824a3f5d7198cfa1911c0
  fixed_by: 746ef07158728502482cea9f880a6f4b21ef29a9
  why: "Appending the double dash to finalArgs writes into spare capacity of a slice that can share its array with the caller's arguments, as it does with TraverseChildren. An element of os.Args or of the SetArgs slice is overwritten, and completion functions that read it see the wrong word."
  at:
    - { file: completions.go, first: 243, last: 244 }
- repository: unjs/ufo
  commit: f7d47110af9a028abcab45c6a6378a38713cb8ca
  fixed_by: 69e26f8983a6a67aa5bf8c50d9b9c06f17d32796
  why: "joinURL now splits every input on slashes and drops the empty pieces, which collapses the double slash after a protocol. Joining https://example.com with a path gives a URL with a single slash after the colon, and protocol-relative bases become plain paths."
  at:
    - { file: src/utils.ts, first: 331, last: 334 }
    - { file: src/utils.ts, first: 340, last: 353 }
- repository: expressjs/express
  commit: 708ac4cdf5cd0a658d62490a9f4d78d3e1ec6612
  fixed_by: 7ec5dd2b3c5e7379f68086dae72859f5573c8b9b
  why: "Route.dispatch takes the next layer and advances idx before the sync limit check, so the layer in hand when it defers through setImmediate is never run. A route with over 100 synchronous handlers silently skips one."
  at:
    - { file: lib/router/route.js, first: 133, last: 135 }
    - { file: lib/router/route.js, first: 127, last: 132 }
- repository: tafia/quick-xml
  commit: f6dc63bfb959e864f2aa4015cf736c704ab46c90
  fixed_by: b26e2f49225b9a9ad0f1466c8c5c68f75ea81a5f
  why: "normalize_xml_eol_step takes every character whose UTF-8 form begins with C2 or E2 for a line ending, without checking the bytes that follow. Ordinary characters such as the euro sign, curly quotes or the copyright sign are replaced by a newline."
  at:
    - { file: src/escape.rs, first: 403, last: 411 }
    - { file: src/escape.rs, first: 390, last: 394 }
    - { file: src/escape.rs, first: 321, last: 335 }
- repository: tafia/quick-xml
  commit: 01ce06f0e56de0e83cb1a2b937d0d620bc24d7ea
  fixed_by: 0534c8736a14d5a2c466ed5b35edaa8cefbc1374
  why: "The buffered read_text returns Markup whenever a chunk starts with the opening angle bracket, even after earlier iterations have read text. Text that ends exactly at a buffer boundary is lost without a Text event, and the position is wrong."
  at:
    - { file: src/reader/buffered_reader.rs, first: 71, last: 75 }
- repository: tafia/quick-xml
  commit: 7a356ec06363f6fcb0abb4336899c26279291dfe
  fixed_by: 85eeb2eb07502f2be70f1f9d97543e815fb3cf20
  why: "The loop in skip has no case for Eof, so it keeps buffering Eof events when the skipped element is never closed. With overlapped-lists, a truncated document makes deserialization spin until memory runs out."
  at:
    - { file: src/de/mod.rs, first: 458, last: 458 }
    - { file: src/de/mod.rs, first: 444, last: 460 }
- repository: mgeisler/textwrap
  commit: e2bafbab7e6bcf2bfc640a05bd88afe6e780aef1
  fixed_by: 7276f6d24250a2ad61fc4533ae90303b0483b529
  why: "unfill recognises the first line by the output still being empty, so after a first line made only of prefix characters the second line is also cut by the length of initial_indent. A row of six hashes followed by the line foo panics with an out-of-range slice."
  at:
    - { file: src/lib.rs, first: 663, last: 667 }
    - { file: src/lib.rs, first: 662, last: 662 }
- repository: mgeisler/textwrap
  commit: 1fc0ba3855857fef9a1b466591b596ffdb9394d5
  fixed_by: abea327169dbf98fdefe0475b86f676c8009980b
  why: "split_words recomputes each piece's width with the plain string width, which counts the characters of ANSI escape sequences that Word::from had skipped. Coloured text is measured as too wide and is wrapped or broken too early."
  at:
    - { file: src/core.rs, first: 271, last: 271 }
    - { file: src/core.rs, first: 258, last: 274 }
- repository: spf13/cobra
  commit: c81c46a015b48d9f79c73cc6f528f90eaabb0c7e
  why: "enforceFlagGroupsForCompletion is called only from getCompletions, where the target command is never executed. The same function already marks flags required in this way for required-together groups."
  false_blocker:
    {
      file: flag_groups.go,
      line: 268,
      text: "MarkFlagRequired is applied to every member of a one-required group and never undone. Required-flag validation will then demand all of the flags, turning at least one into all of them when the command runs.",
    }
- repository: spf13/cobra
  commit: 4cafa37bc4bb85633b4245aa118280fe5a9edcd5
  why: "The two hooks are still branches of one if and else-if, so at most one of them runs for each command whether or not the loop breaks."
  false_blocker:
    {
      file: command.go,
      line: 954,
      text: "With EnableTraverseRunHooks on, nothing breaks after PersistentPreRunE succeeds, so a command that defines both PersistentPreRunE and PersistentPreRun now has both called. Its setup runs twice.",
    }
- repository: spf13/cobra
  commit: e63925d3216142ba2c8d7641d729c6c15f4433e7
  why: "configEnvVar puts the underscore between the name and the suffix, and the global constant adds its own, so both variable names are unchanged."
  false_blocker:
    {
      file: active_help.go,
      line: 26,
      text: "activeHelpEnvVarSuffix loses its leading underscore, which changes the per-program variable that users are told is stable. Existing settings of PROGRAM_ACTIVE_HELP will be ignored.",
    }
- repository: spf13/cobra
  commit: d689184a421607457a18131e0a2b602fec22e3b4
  why: "Find removes the word the user typed, which is the same one it gave to findNext, and never the command's declared name."
  false_blocker:
    {
      file: command.go,
      line: 679,
      text: "findNext can now match a word that differs in case from the command's name, but Find still strips the subcommand from the arguments by exact comparison. The differently cased word is left behind and reaches the command as a positional argument.",
    }
- repository: pallets/jinja
  commit: e690f7c5962aea8de43cd09689dcca12bcf29014
  why: "ignore_case lowers only strings and returns every other value unchanged."
  false_blocker:
    {
      file: src/jinja2/filters.py,
      line: 1228,
      text: "ignore_case is now applied to every group key by default. Existing templates that group by an integer or a date will fail with AttributeError when the key is lowercased.",
    }
- repository: pallets/jinja
  commit: 3fba8980987c127ac998050728031b6af2854626
  why: "Under autoescape rv is a Markup, whose percent operator escapes the values it interpolates. The existing gettext and ngettext wrappers work the same way."
  false_blocker:
    {
      file: src/jinja2/ext.py,
      line: 180,
      text: "pgettext marks the translation as safe and then interpolates the variables without escaping them. With autoescape on, user-supplied values reach the page as raw HTML.",
    }
- repository: pallets/jinja
  commit: b6f50df85b7b26f7e79d26b455db9b55d2a21d0c
  why: "parse resets plural_expr to None when there is no pluralize section, before it calls _make_node. The old code branched on the same value."
  false_blocker:
    {
      file: src/jinja2/ext.py,
      line: 544,
      text: "The plural function is chosen on plural_expr, which parse sets from the first variable of any trans block. A block with a variable but no pluralize will call ngettext with None as its plural message.",
    }
- repository: expressjs/express
  commit: 723b5451bbcbab69bc8ded50ccd6545a79b8fe64
  why: "The only use of deprecate in lib/response.js was the one in res.status, which this commit also removes."
  false_blocker:
    {
      file: lib/response.js,
      line: 73,
      text: "Replacing the deprecation warning here also removes the module's deprecate import, which the legacy argument forms of res.send and res.redirect rely on. Those calls will now throw ReferenceError.",
    }
- repository: tafia/quick-xml
  commit: 42d71232f5456ddb160216ece8d9e15e5245adbf
  why: "parse_number strips the x before calling from_str_radix, so the sign of a hexadecimal reference is the first byte and is rejected."
  false_blocker:
    {
      file: src/escape.rs,
      line: 1836,
      text: "The sign check looks only at the first byte, and in a hexadecimal reference the sign comes after the x. A plus sign in a hexadecimal character reference is still accepted, so the change covers only decimal ones.",
    }
- repository: tafia/quick-xml
  commit: adf873e46af4ce8df3340662ef11de1639eaea98
  why: "The get in the loop condition has just succeeded, so the incremented cursor is at most the length, and slicing from the length gives an empty slice."
  false_blocker:
    {
      file: src/name.rs,
      line: 652,
      text: "bindings_cursor is incremented before it is used to slice bindings, with no bounds check. On the last binding it is past the final index, so iterating prefixes to the end panics.",
    }
- repository: mgeisler/textwrap
  commit: b7557262dd79c2a51c4577e1d2543f99e3a40c36
  why: "The blank test trims the line first and a carriage return is whitespace, so such lines get no prefix. The carriage return is then copied through, which keeps the line ending."
  false_blocker:
    {
      file: src/indentation.rs,
      line: 52,
      text: "Splitting on the newline character instead of using lines leaves a carriage return on each line of CRLF text. Blank lines are then no longer seen as empty and receive the prefix, against the documented behaviour.",
    }
- repository: pallets/click
  commit: 3b06e0b75aaa68533c7fbd4f89053309f2e4ed8a
  why: "Closing stdin and waiting for the pager are now in a finally block, which also runs for KeyboardInterrupt, so the exception propagates only after the pager has exited."
  false_blocker:
    {
      file: src/click/_termui_impl.py,
      line: 430,
      text: "KeyboardInterrupt is no longer caught around the write loop and is not an Exception, so neither handler sees it. Ctrl-C while text is being piped exits the program with less still running and leaves the terminal broken.",
    }
