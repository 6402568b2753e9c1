package clew.web.learn;

import clew.learn.lesson.Course;
import clew.learn.lesson.ExampleRun;
import clew.web.player.PlayableSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class LessonConfiguration {
    @Bean
    Course course() {
        return new Course();
    }

    @Bean
    PlayableSource lessonRuns(Course course) {
        return (params, session) -> course.run(params).map(ExampleRun::playable);
    }
}
