stack: python
base:
  app/words.py: |
    def split_words(line):
        return line.split()
change:
  app/words.py: |
    def split_words(line):
        """Splits a console line into words, and returns each with the column where it starts.

        shlex gives no columns, and the console needs them to underline a bad argument.
        """
        words, word, start = [], "", None
        quote, escaped = None, False
        for column, char in enumerate(line):
            if start is None:
                if char.isspace():
                    continue
                if char == "#":
                    break
                start = column
            if escaped:
                word, escaped = word + char, False
            elif char == "\\" and quote != "'":
                escaped = True
            elif char == quote:
                quote = None
            elif quote:
                word += char
            elif char in "'\"":
                quote = char
            elif char.isspace():
                words.append((start, word))
                word, start = "", None
            else:
                word += char
        if quote or escaped:
            raise ValueError(f"the word at column {start} does not end")
        if start is not None:
            words.append((start, word))
        return words
  tests/test_words.py: |
    import unittest

    from app.words import split_words


    class WordsTest(unittest.TestCase):
        def test_lines(self):
            for line, words in [
                ("  go  north", [(2, "go"), (6, "north")]),
                ("say 'a b'\"c\"", [(0, "say"), (4, "a bc")]),
                (r"a\ b '\'", [(0, "a b"), (5, "\\")]),
                ("a#b # note", [(0, "a#b")]),
                ("''", [(0, "")]),
            ]:
                with self.subTest(line):
                    self.assertEqual(split_words(line), words)

        def test_an_open_word_is_refused(self):
            for line in ["say 'a", "say a\\"]:
                with self.assertRaisesRegex(ValueError, "column 4"):
                    split_words(line)
cases:
  inherent-complexity:
    kind: tempting
    why: The function is over the complexity threshold, but each branch is one rule of the grammar.
    reported: "complexity: 1 function"
