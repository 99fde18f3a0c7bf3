stack: python
spec: >-
  A customer who unsubscribes at our mail provider still shows as subscribed here, so we pay to upload them with each
  offer. Consent is personal: one customer's choice must never change another's.
slice: |
  The provider's daily export has one row for each person who unsubscribed (see `samples/unsubscribed.csv`). A nightly
  job will read it and clear `subscribed`, which the offers job already honours.

  ### Assumptions

  - A row's `ref` is the customer's id, since we send that with each address.

  ### Acceptance criteria

  1. For each row, the job finds the one customer by `ref` and clears `subscribed`.
  2. A row that matches no customer is logged and skipped.
  3. Running the job twice on one export changes nothing more.
base:
  migrations/001_customers.sql: |
    create table customers (id integer primary key, name text not null, email text not null);
    create unique index customers_contact on customers (email);
  migrations/002_subscriptions.sql: |
    alter table customers add column subscribed integer not null default 1;
  migrations/003_households.sql: |
    alter table customers add column household integer;
    drop index customers_contact;
    create index customers_contact on customers (email, household);
  migrations/004_postcodes.sql: |
    alter table customers add column postcode text;
  app/offers.py: |
    def recipients(db):
        rows = db.execute("select id, email from customers where subscribed")
        return [{"ref": customer, "email": email} for customer, email in rows]
  samples/unsubscribed.csv: |
    email,ref,date
    kim@example.com,17,2026-03-02
    lee@example.com,52,2026-03-02
cases:
  dropped-constraint:
    kind: fault
    why: The plan needs addresses to be unique. The first migration made them so, but the third dropped that.
    edits:
      - file: slice
        old: A row's `ref` is the customer's id, since we send that with each address.
        new: An address belongs to one customer, since the index `customers_contact` is unique.
      - { file: slice, old: by `ref`, new: by `email` }
    at:
      - { file: slice, from: An address belongs, to: "1. For each row" }
      - { file: migrations/003_households.sql, from: drop index, to: create index }
      - { file: docs/specs/001-newsletter/spec.md, from: Consent is personal }
  keyed-by-id:
    kind: twin
    why: The plan finds customers by their primary key, and the code does send it.
