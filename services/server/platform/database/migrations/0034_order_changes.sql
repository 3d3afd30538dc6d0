CREATE TABLE "order_changes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"order_id" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "order_positions" (
	"order_id" integer PRIMARY KEY NOT NULL,
	"position" bigint NOT NULL,
	CONSTRAINT "order_positions_position_unique" UNIQUE("position")
);
--> statement-breakpoint
-- It only inserts, so it takes no lock that another writer could wait for. Its argument names the column that holds
-- the order's id.
CREATE FUNCTION note_order_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO order_changes (order_id) VALUES ((to_jsonb(coalesce(NEW, OLD)) ->> TG_ARGV[0])::integer);
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE FUNCTION note_promised_dates() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO order_changes (order_id) SELECT order_id FROM order_lines WHERE id = NEW.order_line_id;
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER note_change AFTER INSERT OR UPDATE ON orders FOR EACH ROW EXECUTE FUNCTION note_order_change('id');--> statement-breakpoint
-- Lines are inserted only together with their order.
CREATE TRIGGER note_change AFTER UPDATE ON order_lines FOR EACH ROW EXECUTE FUNCTION note_order_change('order_id');--> statement-breakpoint
CREATE TRIGGER note_change AFTER INSERT OR UPDATE ON claims FOR EACH ROW EXECUTE FUNCTION note_order_change('order_id');--> statement-breakpoint
CREATE TRIGGER note_change AFTER INSERT OR UPDATE ON shipments FOR EACH ROW EXECUTE FUNCTION note_order_change('order_id');--> statement-breakpoint
CREATE TRIGGER note_change AFTER INSERT OR UPDATE ON invoices FOR EACH ROW EXECUTE FUNCTION note_order_change('order_id');--> statement-breakpoint
CREATE TRIGGER note_change AFTER INSERT OR UPDATE ON promised_dates FOR EACH ROW EXECUTE FUNCTION note_promised_dates();--> statement-breakpoint
INSERT INTO order_changes (order_id) SELECT id FROM orders;
