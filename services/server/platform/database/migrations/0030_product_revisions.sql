CREATE TABLE "product_revisions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"segment" integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX "product_revisions_segment_index" ON "product_revisions" USING btree ("segment");--> statement-breakpoint
CALL watch_table('product_revisions', 'INSERT OR TRUNCATE');--> statement-breakpoint
-- The trigger's argument selects a product_id, and whatever else matters, from the rows named by %I. Revisions are
-- renewed as in renew_table_revision, so writers never wait for each other.
CREATE FUNCTION renew_product_revisions() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	old_facts text := format(TG_ARGV[0], 'old_rows');
	new_facts text := format(TG_ARGV[0], 'new_rows');
	segments integer[];
BEGIN
	EXECUTE format('SELECT array_agg(DISTINCT product_id / 128) FROM (%s) AS changed', CASE TG_OP
		WHEN 'INSERT' THEN new_facts
		WHEN 'DELETE' THEN old_facts
		ELSE format('(%1$s EXCEPT %2$s) UNION ALL (%2$s EXCEPT %1$s)', old_facts, new_facts)
	END) INTO segments;
	IF segments IS NOT NULL THEN
		DELETE FROM product_revisions WHERE id IN (
			SELECT id FROM product_revisions WHERE segment = ANY (segments) FOR UPDATE SKIP LOCKED
		);
		INSERT INTO product_revisions (segment) SELECT unnest(segments);
	END IF;
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE PROCEDURE watch_products_in(watched text, facts text) LANGUAGE plpgsql AS $$
DECLARE
	definition text := 'CREATE TRIGGER renew_products_on_%1$s AFTER %1$s ON %2$I REFERENCING %3$s EXECUTE FUNCTION renew_product_revisions(%4$L)';
BEGIN
	EXECUTE format(definition, 'insert', watched, 'NEW TABLE AS new_rows', facts);
	EXECUTE format(definition, 'update', watched, 'OLD TABLE AS old_rows NEW TABLE AS new_rows', facts);
	EXECUTE format(definition, 'delete', watched, 'OLD TABLE AS old_rows', facts);
END
$$;
--> statement-breakpoint
CALL watch_products_in('products', 'SELECT id AS product_id, shop_id, shop_group_id, category_id, on_sale, units_sold, updated_at, options::text, technical_data::text FROM %I');--> statement-breakpoint
-- A change of stock matters only when it stops or starts covering the least that can be ordered.
CALL watch_products_in('skus', 'SELECT product_id, id, value_codes, position, stock >= (min_quantity + pack_size - 1) / pack_size * pack_size FROM %I');--> statement-breakpoint
CALL watch_products_in('sku_prices', 'SELECT product_id, sku_id, market_id FROM %I JOIN skus ON id = sku_id');--> statement-breakpoint
CALL watch_products_in('fitments', 'SELECT unnest(ARRAY[pump_id, coalesce(product_id, pump_id)]) AS product_id, pump_id, sku_id FROM %I LEFT JOIN skus ON id = sku_id');--> statement-breakpoint
CALL watch_products_in('pump_curves', 'SELECT pump_id AS product_id FROM %I');--> statement-breakpoint
INSERT INTO product_revisions (segment) SELECT DISTINCT id / 128 FROM products;
