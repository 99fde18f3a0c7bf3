import { findSymbol, spell, tokensOf, withParsedFile } from "../internal.ts";

/** What a name such as `Server::bind()` stands for in this source, and the tokens of that code. `*` is all of it. */
export function codeOf(path: string, source: string, written: string) {
  const [name, owner] = written
    .replace("()", "")
    .split(/::|\.|\b#/)
    .reverse();
  return withParsedFile(path, source, (file) => {
    if (written === "*") return `file:${spell(tokensOf(file.root, file))}`;
    const { found, pieces } = findSymbol({ name, owner, isCall: written.endsWith("()") }, file);
    const tokens = pieces.flatMap(({ nodes }) => nodes).flatMap((node) => tokensOf(node, file));
    return found === "absent" ? found : `${found}:${spell(tokens)}`;
  });
}

/** Each is written against its formatter's taste. */
export const SAMPLES = {
  "a.ts": `import type { Socket } from 'node:net'
export const FLOOR = 0XFF, CEILING = 1.50e+3
export type Mode = 'fast' | 'safe' | { 'custom': number, retries?: number } | (() => void)
export enum Role { Admin = 'admin', Guest = 'guest' }
export interface Options { host: string, port: number }
export function parse(text: string): number;
export function parse(text: number): string;
export function parse(text: any): any { return (text) }
export const scale = x => (x * 2) + (x % 3 * 4)
export class Server {
  static #count = 0
  @logged('bind')
  async bind(port: number, host = 'it\\'s local',) {
    if ((port < FLOOR) && (host && open(host))) throw new RangeError
    const socket = await connect<Socket>(host, port) as Socket
    for (let i = 0; i < 3; i++) (socket?.peer).greet(\`hi \${ host }\`, /x/mg, [1,,2])
    return port - (1 + i)
  }
}
export class Client { bind() { return 'client' } }
register('boot', 1)
`,
  "a.tsx": `export const Card = ({ title }: { title: string }) => <section className='card' title='a "b"'>Read the <b>{title}</b> page before you start, and then <i>ask</i> &amp; wait.{/* why */}</section>
export function Empty<T,>(props: T) { return props ? <></> : null }
`,
  "a.jsx": `const Row = props => <li id='row'>one two <b>three</b></li>
app.listen = function listen(port) { return serve(port, {'keep': true}) }
function outer() { const inner = () => 1; const other = 2; return inner() + other }
module.exports = { stop() { return 0 }, limit: 5 }
`,
  "a.py": `from net import (listen, Socket,)
FLOOR = 0XFF
NAMES = 'a', u'it\\'s', R'\\d', b'\\xAB'
def start(port, *, retries = 1.E3,):
      '''Starts.

        Twice.   '''
      for (key, value) in (pairs()): log(f'{key !r} {value["a"]:%Y %m}' ' and ' 'more'); count(key)
      with open(port) as first_file_of_two, open(retries) as second_file_of_two:
          if (port < FLOOR and \\
              retries):
              del (port)
              stop()
      cache: dict[str, list[tuple[int, str]]] | list[str] | None = grid[1,]
      return (port + 1) * 2,
class Server():
    @cached
    def bind(self): return (1)
class Client:
    def bind(self): return 2
`,
  "a.go": `package net
import ("os"; "fmt")
const ( Low = iota; Mid; High )
const ( Floor = 0XFF; Ceiling = 1E3 )
type Server struct { Port int; Host string }
func (s *Server) Bind(port int,) (error) {
  if (port < Floor) { return fmt.Errorf("low  %d", ((port+1))*2); }
  for ; port > 0; { port-- }
  return nil;
}
func (c Client[T]) Bind() int { return len(os.Args) }
`,
  "a.rs": `use std::{io, fmt};
pub const FLOOR: u16 = 1024;
#[derive(Debug)]
pub enum Role { Admin = 1, Guest = 2 }
impl<T> Server<T> where T: Clone {
    #[inline]
    pub fn bind(&self, port: u16,) -> u16 {
        let total = self.items.iter().map(|item| { item.size }).filter(|size| size.is_power_of_two() && size.leading_zeros() > 3).count();
        assert!(self.items.iter().all(|item| item.is_ready_for_binding() && item.has_an_address_already()));
        match port { | 0 | 1 => { 0 }, 2 => { warn(); return 1 } _ => ((port + 1)) * 2 }
    }
}
impl Bind for Client { fn bind(&self) { close("client") } }
`,
  "A.java": `class Server {
  static final int FLOOR = 1024, CEILING = 0xFF;
  private int size = 0;
  int size() { return size; }
  @Override
  static public int bind(int port) { return (port + 1) * 2; }
  int bind(String host) { each((item) -> log(item)); return new int[] {1, 2,}.length; }
  enum Role { ADMIN(1), GUEST(2) }
}
class Client { int bind() { return 7; } }
`,
  "a.php": `<?php
class Server {
  const FLOOR = 1024, CEILING = 2048;
  protected $rules = array('name', "it's");
  #[Route('/bind')]
  public function bind($port) { if ($port === NULL) { throw new Full; } return ($port + 1) * 2; }
  public function rules() { return "port: $port\\n"; }
}
class Client { function bind() { return 7; } }
enum Role: string { case Admin = 'admin'; case Guest = 'guest'; }
`,
};
