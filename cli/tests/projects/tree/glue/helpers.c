static struct reg sum(struct reg a, struct reg b) {
    reg_add(&a, &b);
    return a;
}
