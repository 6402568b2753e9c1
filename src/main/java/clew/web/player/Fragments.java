package clew.web.player;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.context.ApplicationContext;
import org.springframework.expression.PropertyAccessor;
import org.springframework.stereotype.Component;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;
import org.thymeleaf.spring6.expression.ThymeleafEvaluationContext;

/** Renders a template that needs none of what a view would set up for it, for the busiest route. */
@Component
public class Fragments {
    private final ITemplateEngine templates;
    private final ApplicationContext application;

    /** These remember which method each property is. Thymeleaf would make new ones for every rendering. */
    private final List<PropertyAccessor> accessors;

    Fragments(ITemplateEngine templates, ApplicationContext application) {
        this.templates = templates;
        this.application = application;
        this.accessors = List.copyOf(new ThymeleafEvaluationContext(application, null).getPropertyAccessors());
    }

    public String render(String template, Map<String, Object> model) {
        ThymeleafEvaluationContext expressions = new ThymeleafEvaluationContext(application, null);
        expressions.setPropertyAccessors(accessors);
        Context context = new Context(Locale.ROOT, model);
        context.setVariable(ThymeleafEvaluationContext.THYMELEAF_EVALUATION_CONTEXT_CONTEXT_VARIABLE_NAME, expressions);
        return templates.process(template, context);
    }
}
