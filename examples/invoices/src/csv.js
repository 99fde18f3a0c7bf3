export function toCsv(invoices) {
  const rows = invoices.map(({ customer, total }) => [customer, total]);
  return [["customer", "total"], ...rows]
    .map((row) => row.map(cell).join(","))
    .join("\n");
}

function cell(value) {
  if (value == "") return "";
  const text = String(value);
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
