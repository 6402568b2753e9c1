package clew.web.home;

import java.util.List;

/** Options of a select under one heading. */
public record OfferGroup(String label, List<Offer> offers) {
    public boolean withheld() {
        return offers.stream().allMatch(Offer::withheld);
    }
}
