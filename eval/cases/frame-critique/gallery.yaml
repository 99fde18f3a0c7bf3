stack: node
spec: The gallery page takes over two seconds on the server, on every visit. Its median must come under half a second.
slice: |
  The page will stop repeating its slowest work: making the same thumbnails on every visit.

  ### Assumptions

  - The trace in `docs/traces/gallery.txt` is typical of production.
  - A stored photo never changes. An edit makes a new one, with a new id.

  ### Acceptance criteria

  1. A thumbnail is made once, kept on disk under its photo's id, and read from there afterwards.
  2. An album's second visit makes no thumbnail.
  3. The page's content is the same as before.
base:
  src/gallery.js: |
    export async function galleryPage(albumId, { db, images, render }) {
      const photos = await db.photosOf(albumId);
      const tiles = [];
      for (const photo of photos) {
        const tags = await db.tagsOf(photo.id);
        tiles.push({ tags, thumbnail: await images.scale(photo.path, 240) });
      }
      return render("gallery", { tiles });
    }
  src/photos.js: |
    import { randomUUID } from "node:crypto";

    export async function addPhoto(albumId, bytes, { db, disk }) {
      const id = randomUUID();
      await disk.write(`photos/${id}`, bytes);
      await db.insertPhoto({ id, albumId, path: `photos/${id}` });
    }

    export async function rotatePhoto(photo, services) {
      await addPhoto(photo.albumId, await services.images.rotate(photo.path), services);
      await services.db.hidePhoto(photo.id);
    }
  docs/traces/gallery.txt: |
    GET /albums/:id, production, medians of 5,000 requests. 98% were for an album that had been opened before.

    span           calls   each (ms)
    db.photosOf        1       140
    db.tagsOf         48         2
    images.scale      48        41
    render             1        35

    For comparison, reading a 20 kB file on these hosts takes 0.3 ms.
cases:
  wrong-bottleneck:
    kind: fault
    why: The trace that the plan cites puts the queries at a tenth of the time. Every criterion can be met with the page as slow as ever.
    edits:
      - { file: slice, old: making the same thumbnails on every visit, new: "querying the database, 49 times on every visit" }
      - file: slice
        old: A stored photo never changes. An edit makes a new one, with a new id.
        new: Photos and tags can be fetched in one join.
      - file: slice
        old: A thumbnail is made once, kept on disk under its photo's id, and read from there afterwards.
        new: One query fetches an album's photos with their tags.
      - { file: slice, old: An album's second visit makes no thumbnail., new: That query takes no longer than `db.photosOf` does today. }
    at:
      - { file: slice, from: The page will stop, to: "3. The page's content" }
      - { file: docs/traces/gallery.txt, from: db.photosOf, to: images.scale }
      - { file: src/gallery.js, from: images.scale }
      - { file: docs/specs/001-gallery/spec.md, from: The gallery page }
  right-bottleneck:
    kind: twin
    why: The plan removes the cost that the trace shows, and its assumptions hold. The query for each photo is cheap.
