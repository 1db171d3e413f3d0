package dev.opbn.internal.model;

/** A seat is an item as one person sees it. There is one for each item that each person was shown. */
@SuppressWarnings("ArrayRecordComponent")
public record Seats(int[] people, int[] items) {
    public static final Seats NONE = new Seats(new int[0], new int[0]);

    public int size() {
        return people.length;
    }
}
