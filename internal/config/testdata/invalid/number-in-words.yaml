stream:
  max_total: many
