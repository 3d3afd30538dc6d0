ALTER TABLE "accounts" ADD COLUMN "staff_roles" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
UPDATE "accounts" SET "staff_roles" = '{administrator}' WHERE "role" = 'staff';
